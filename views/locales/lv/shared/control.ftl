control-language = Latviski
control-private = Ar šo lapu var pārvaldīt botu. Nerādi to uz projektora.
control-gone = Apturēts
control-gone-how = Šo cilni var aizvērt. Lai turpinātu, vēlreiz atver <code>start.py</code>.
control-quit = Beigt darbu
control-back = ← Atpakaļ

## The token

control-real = Lietot pa īstam
control-real-why = Tev vajag savu botu, un Telegram to dod bez maksas. No mēģinājuma nekas netiek pārnests.
control-step-open = Lietotnē Telegram atver <a href="https://t.me/BotFather" target="_blank">@BotFather</a>. Dari to šajā datorā, lietotnē vai vietnē <a href="https://web.telegram.org" target="_blank">web.telegram.org</a>, lai atbildi varētu nokopēt.
control-step-newbot = Nosūti tam <code>/newbot</code>. Tas prasīs nosaukumu un tad lietotājvārdu, kas beidzas ar “bot”.
control-step-copy = Atbildē būs gara <b>atslēga</b> (token). Nokopē to vai visu ziņu un ielīmē šeit.
control-token = Atslēga (token)
control-token-use = Palaist botu
control-token-trying = Jautāju Telegram…
control-token-kept = Kam ir atslēga, tas pārvalda botu. Tā glabājas šajā datorā, failā <code>.env</code>, un vairs netiek rādīta.
control-to-rehearsal = ← Atpakaļ uz mēģinājumu
control-token-change = Lietot citu atslēgu
control-token-lost = Saglabātā atslēga nedarbojas
control-token-again = Nosūti <code>/token</code> botam <a href="https://t.me/BotFather" target="_blank">@BotFather</a>, izvēlies savu botu un ielīmē atbildi šeit. Tavi turnīri saglabāsies.
control-token-malformed = Tā nav pilna atslēga. Atslēgā ir cipari, kols un tad apmēram 35 burti un cipari. Vēlreiz nokopē to no @BotFather ziņas.
control-token-refused = Telegram šādu atslēgu nepazīst. Varbūt trūkst kādas tās daļas, vai arī to ir aizstājusi jaunāka. Vēlreiz nokopē to no jaunākās @BotFather ziņas.
control-token-no-network = Telegram neatbildēja, tāpēc atslēgu nevarēja pārbaudīt. Pārliecinies, ka datoram ir internets (dažos Wi-Fi tīklos vispirms jāpierakstās), un ielīmē atslēgu vēlreiz.
control-token-not-saved = Atslēga ir pareiza, bet to neizdevās saglabāt. Pārbaudi, vai diskā ir vieta un vai šajā mapē drīkst rakstīt.

## How the bot is

control-starting = Bots sāk darbu…
control-running = @{ $bot } darbojas
control-no-telegram = Bots nevar saņemt ziņas no Telegram un turpina mēģināt. Pārliecinies, ka datoram ir internets un ka šis pats bots nedarbojas citā datorā.
control-trouble = Kaut kas nedarbojas, un bots turpina mēģināt.
control-stopped = Bots ir apstājies
control-failed = Novērs šo kļūmi un palaid to vēlreiz:
control-crashed = Tam gadījās iekšēja kļūda. Sīkāk par to ir logā, kurā bots tika palaists.
control-restart = Palaist vēlreiz

## The next step

control-organiser = Kļūsti par organizatoru
control-organiser-how = Noskenē kodu ar telefona kameru vai atver saiti un lietotnē Telegram nospied <b>Start</b>. Saite der vienreiz: kurš pirmais, tas kļūst par organizatoru.
control-new = Izveido turnīru
control-new-how = Lietotnē Telegram nosūti botam <code>/new</code> un atbildi uz jautājumiem. Pirmajā reizē izmanto piedāvāto izmēģinājumu.
control-applying = Pieteikšanās ir atvērta. Spēlētāji, kam ir vieta: <b>{ $count }</b>. Padalies ar šo saiti vai izdrukā plakātu no <code>/export</code>. Atstāj datoru ieslēgtu un pieslēgtu internetam.
control-off = Spēlētāji piesakās tavā tīmekļa anketā, tāpēc botu tagad var apturēt. Turnīra dienā laikus atver <code>start.py</code> un nosūti botam anketas atbilžu tabulu. Jāpaspēj līdz šim laikam: { $when }.
control-the-day = Spēlētāji, kam ir vieta: <b>{ $count }</b>. Ja tas vēl nav izdarīts, lietotnē Telegram nosūti botam anketas atbilžu tabulu. Tad padalies ar šo saiti, lai spēlētāji tur saņemtu izsaukumus.
control-under-way = Spēlētāji, kam ir vieta: <b>{ $count }</b>. Turnīru tu vadi lietotnē Telegram: <code>/help</code> parāda, ko vari darīt. Atstāj datoru ieslēgtu un pieslēgtu internetam.

## Checks

control-checks = Pārbaudes
control-checking = Pārbaudu…
control-check-again = Pārbaudīt vēlreiz
control-sleep = Miega režīms
control-awake = Bots neļauj datoram aizmigt. Ja aizvērsi klēpjdatora vāku, tas tomēr var aizmigt.
control-not-awake = Botam neizdevās noturēt datoru nomodā. Izslēdz miega režīmu barošanas iestatījumos un atstāj vāku atvērtu.

## The foyer screen

control-foyer = Foajē ekrāns
control-foyer-what = Galdi, nākamie izsaukumi un tabulas projektoram.
control-foyer-open = Atvērt foajē ekrānu
control-phones-what = Spēlētāji bez Telegram tajā var sekot savām spēlēm. Tad ikviens šajā tīklā redzēs vārdus un rezultātus, bet šo lapu ne.
control-phones-open = Rādīt to telefoniem šajā tīklā
control-phones-on = Telefoni tajā pašā tīklā to var atvērt šeit. Kods redzams arī uz projektora.
control-phones-help = Izmēģini ar savu telefonu. Ja neatveras, atļauj Python šī datora ugunsmūrī. Universitātes Wi-Fi var neļaut ierīcēm sazināties; telefona tīklājs parasti ļauj.
control-phones-other = Mēģināt { $host }
control-phones-close = Vairs nerādīt telefoniem
control-phones-no-network = To varēs redzēt arī telefoni, kad dators būs pieslēgts tīklam.
control-phones-moved = Datora tīkls ir mainījies. Mēģini vēlreiz.
control-phones-failed = Foajē ekrānu neizdevās atvērt telefoniem.

## Backup and stopping

control-backup = Rezerves kopija
control-backup-what = Viens fails ar visiem turnīriem. Tajā ir personas dati, tāpēc dod to tikai nākamajam organizatoram.
control-backup-save = Saglabāt rezerves kopiju
control-backup-failed = Rezerves kopiju neizdevās izveidot.
control-stopping = Apturēšana
control-stop-what = Ja aizvērsi šo cilni, bots turpinās darboties. Lai lapu atgūtu, atver <code>start.py</code>.
control-stop = Apturēt botu
control-stop-safe = Viss ir saglabāts un būs vietā, kad botu palaidīsi atkal.
control-stop-applying = Viss ir saglabāts, bet spēlētāji nesaņems atbildes, un Telegram viņu ziņas glabā tikai diennakti.
control-stop-playing = Turnīrs notiek. Viss ir saglabāts, bet neviens nevarēs reģistrēties, saņemt izsaukumu vai ievadīt rezultātu, kamēr botu nepalaidīsi atkal.
control-stop-yes = Jā, apturēt
