welcome-first-organiser = Tev ir <b>organizatora</b> tiesības. Sūti /new, lai izveidotu turnīru: būs tikai daži jautājumi.
welcome-organiser = Tev ir <b>organizatora</b> tiesības. Ar /settings maini turnīru, ar /staff uzaicini tiesnešus, bet ar /desk vadi vakaru. Pārējais: /help.

## Settings: their names, the questions for them, and their values

setting-name = Nosaukums
setting-venue = Vieta
setting-timezone = Laika josla
setting-language = Valoda
setting-applications_close = Pieteikšanās beigas
setting-check_in_opens = Reģistrācija no
setting-draw_at = Izloze
setting-starts_at = Pirmās spēles
setting-hall_closes = Zāli slēdz
setting-organisers = Organizatori
setting-contact = Kontakti
setting-prizes = Balvas
setting-regulation_url = Nolikuma saite
setting-tables = Galdi
setting-faculties = Fakultātes
setting-faculty_aliases = Fakultāšu rakstības varianti
setting-chat = Grupas čats
setting-topic = Tēma
setting-format = Formāts
setting-sets = Seti
setting-scoring = Punktu skaitīšana
setting-categories = Kategorijas
setting-ask_student_id = Prasīt studenta apliecību
setting-players_report = Spēlētāji ziņo par zaudējumu
setting-max_players = Vietu skaits
setting-tie_break = Ja viss vienāds
setting-check_in_by_code = Reģistrēt tikai ar QR
setting-match_minutes = Minūtes spēlei
setting-keep_student_ids_days = Apl. nr. glabā (dienas)
setting-faculty_points = Fakultāšu punkti

setting-ask-name = Kā sauc turnīru? Ieraksti nosaukumu.
setting-ask-venue = Kur tas notiks? Ieraksti vietu.
setting-ask-timezone = Ieraksti laika joslu, piemēram, Europe/Riga.
setting-ask-language = Kādā valodā rakstīt grupas čatā un dokumentos?
setting-ask-applications_close = Līdz kuram laikam var pieteikties? Ieraksti datumu (tad līdz šīs dienas beigām) vai datumu un laiku.
setting-ask-check_in_opens = Kad sākas reģistrācija? Ieraksti laiku, piemēram, 16:00. Ja reģistrācijas nav, izlozē piedalās visi, kas pieteikušies.
setting-ask-draw_at = Kad beidzas reģistrācija un notiek izloze? Ieraksti laiku, piemēram, 16:20.
setting-ask-starts_at = Kad ir pirmās spēles? Ieraksti datumu, piemēram, 26. marts vai 26.03.2027 16:30. Reģistrāciju un izlozi pieskaņošu.
setting-ask-hall_closes = Cikos zāle jāatbrīvo? Ieraksti laiku, piemēram, 21:00, un es izvēlēšos formātu, ko līdz tam var izspēlēt.
setting-ask-organisers = Kas turnīru organizē? Ieraksti tā, kā tas jāredz dalībniekiem.
setting-ask-contact = Kam dalībnieki var jautāt? Ieraksti @lietotājvārdu, tālruņa numuru vai adresi.
setting-ask-prizes = Kādas būs balvas? Ieraksti vienā rindā.
setting-ask-regulation_url = Ieraksti saiti uz nolikumu; tai jāsākas ar https://
setting-ask-tables = Cik ir galdu? Izvēlies vai ieraksti skaitli.
setting-ask-faculties = Kuras fakultātes piedalās? Ieraksti to saīsinājumus, atdalot ar komatiem.
setting-ask-categories = Kuras kategorijas vērtē atsevišķi? Izvēlies vai ieraksti nosaukumus, atdalot ar komatiem. Katrs savu izvēlēsies piesakoties.
setting-ask-ask_student_id = Vai piesakoties jānorāda studenta apliecības numurs?
setting-ask-players_report = Vai spēlētāji drīkst paši ievadīt savu zaudējumu? To ieskaita uzreiz, un uzvarētājs to var nodot tiesnesim.
setting-ask-format-kind = Kāds būs formāts? Katrs ar katru var spēlēt, ja dalībnieku nav vairāk par { $most }. “Pēc dalībnieku skaita” nozīmē katrs ar katru, ja to nav vairāk par { $small }, bet citādi Šveices sistēmu.
setting-ask-format-groups = Cik būs apakšgrupu? Izvēlies vai ieraksti skaitli.
setting-ask-format-advance = Cik no katras apakšgrupas tiek uz izslēgšanas spēlēm?
setting-ask-format-rounds = Cik būs kārtu? Izvēlies vai ieraksti skaitli.
setting-ask-format-playoff = Cik labāko tiek uz izslēgšanas spēlēm?
setting-ask-sets-first_stage = Cik setu ir spēlē apakšgrupās, riņķa turnīrā vai Šveices sistēmā? Ar pāra skaitu tā var beigties neizšķirti.
setting-ask-sets-playoff = Cik setu ir izslēgšanas spēlē un spēlē par trešo vietu?
setting-ask-sets-final = Cik setu ir finālā?
setting-ask-scoring = Par ko tabulā dod punktus? Ja punktu dod par katru setu, izspēlē visus setus. Par neierašanos vienmēr ir 0.
setting-ask-sets = Cik setu ir spēlē? Ar pāra skaitu tā var beigties neizšķirti.
setting-ask-max_players = Kāds ir lielākais dalībnieku skaits? Ieraksti skaitli. Pārējie nonāks gaidīšanas sarakstā.
setting-ask-tie_break = Kas izšķir vietu izslēgšanas spēlēs, ja gan punkti, gan kauliņi ir vienādi?
setting-ask-check_in_by_code = Vai dalībnieki paši drīkst reģistrēties tikai ar QR kodu no reģistrācijas plakāta (/export)?
setting-ask-match_minutes = Cik minūšu ilgst viena seta spēle kopā ar spēlētāju maiņu? Ar šo skaitli prognoze sākas, bet vēlāk pielāgojas spēļu tempam.
setting-ask-keep_student_ids_days = Cik dienas pēc turnīra izdzēst studentu apliecību numurus?
setting-ask-faculty_points-first = Cik punktu fakultāte saņem par <b>pirmo vietu</b>? Pašlaik: { $now }.
setting-ask-faculty_points-second = Un par <b>otro vietu</b>? Pašlaik: { $now }.
setting-ask-faculty_points-third = Un par <b>trešo vietu</b>? Pašlaik: { $now }.
setting-ask-faculty_points-fourth = Un par <b>ceturto vietu</b>? Pašlaik: { $now }.
setting-ask-faculty_points-quarter_final = Un par <b>zaudētu ceturtdaļfinālu</b> (formātos bez apakšgrupām par 5.–8. vietu)? Pašlaik: { $now }.
setting-ask-faculty_points-playoff = Un par <b>zaudējumu agrākā izslēgšanas kārtā</b> (formātos bez apakšgrupām par 9.–16. vietu)? Pašlaik: { $now }.
setting-ask-faculty_points-played = Un par <b>piedalīšanos</b>? Pašlaik: { $now }.
setting-ask-faculty_points-best_players = <b>Cik spēlētāju</b> fakultātei ieskaita? Pašlaik: { $now }.
setting-which-moment = To var saprast dažādi. Kurš variants ir īstais?

value-none = Nav noteikts
value-empty = Nav
value-yes = Jā
value-no = Nē
value-lot = Loze
value-deciders = Izšķirošās spēles
value-format = { $groups ->
    [0] Pēc dalībnieku skaita
    [one] { $groups } apakšgrupa
   *[other] { $groups } apakšgrupas
}, tālāk tiek { $advance }
value-kind-groups = Apakšgrupas un izslēgšanas spēles
value-kind-round_robin = Katrs ar katru
value-kind-knockout = Izslēgšanas turnīrs
value-kind-swiss = Šveices sistēma
value-kind-by_turnout = Pēc dalībnieku skaita: riņķis vai Šveices sistēma
value-rounds = { $rounds ->
    [one] { $rounds } kārta
   *[other] { $rounds } kārtas
}
value-playoff = { $count } labākie tiek uz izslēgšanas spēlēm
value-by-turnout = Pēc dalībnieku skaita un laika
value-no-playoff = Bez izslēgšanas spēlēm
value-as-playoff = Kā izslēgšanas spēlēs
value-sets = { $count } spēlē
value-sets-playoff = { $count } izslēgšanas spēlēs
value-sets-final = { $count } finālā
value-scoring-regulation = 2 par uzvaru, 1 par zaudējumu
value-scoring-match = 2 par uzvaru, 1 par neizšķirtu, 0 par zaudējumu
value-scoring-sets = 1 par katru uzvarētu setu
value-usual-categories = Sievietes, Vīrieši
value-faculty-points = { $scale }; ieskaita { $best ->
    [one] { $best } labāko
   *[other] { $best } labākos
}

invalid-value = Šī atbilde neder.
invalid-int_parsing = Raksti veselu skaitli ar cipariem.
invalid-moment = Nesapratu šo datumu vai laiku. Raksti, piemēram, 26.03.2027 16:30, 26. marts vai 16:30.
invalid-out_of_order = Tad “{ $earlier }” būtu vēlāk nekā “{ $later }”. Ieraksti citu laiku vai vispirms maini otru. “Pirmās spēles” pārceļ visu pasākumu.
invalid-one_qualifier = Izslēgšanas spēlēm vajag vismaz divus spēlētājus, tāpēc no vienīgās apakšgrupas tālāk jātiek vismaz diviem.
invalid-unknown_zone = Tādas laika joslas nav.
invalid-repeated_name = Kāds nosaukums ir minēts divreiz.
invalid-playoff_size = Izslēgšanas spēles var būt 2, 4, 8 vai 16 dalībniekiem; 0 nozīmē, ka to nav.
invalid-even_sets = Šai spēlei vajag uzvarētāju, tāpēc setu skaitam jābūt nepāra.
invalid-no_points_for_draw = Ar pāra skaitu setu spēle var beigties neizšķirti, bet nolikumā par to punktu nav. Izvēlies citu punktu skaitīšanu vai nepāra skaitu setu.
invalid-not_a_time = Tas nav datums un laiks.
invalid-no_time_of_day = Trūkst pulksteņa laika.
invalid-odd_year = Gadam jābūt no 2000 līdz 2200.
invalid-clock_change = Tajā naktī groza pulksteņus, tāpēc šis laiks ir divreiz vai nav nemaz. Izvēlies citu.
invalid-greater_than_equal = Jābūt vismaz { $ge }.
invalid-less_than_equal = Drīkst būt ne vairāk kā { $le }.
invalid-string_too_long = Rakstzīmju drīkst būt ne vairāk kā { $max_length }.
invalid-too_long = To drīkst būt ne vairāk kā { $max_length }.

settings-row = { $setting }: <b>{ $value }</b>
settings-change = { $setting }: { $old } → <b>{ $new }</b>
settings-title = <b>{ $title }</b>
settings-which = Izvēlies, ko mainīt.
settings-saved = ✅ Saglabāts.{ $told ->
    [both] {" "}Paziņoju grupas čatā un spēlētājiem, kuri ir Telegram.
    [players] {" "}Paziņoju spēlētājiem, kuri ir Telegram.
    [group] {" "}Paziņoju grupas čatā.
   *[neither] {""}
}
settings-unchanged = Tā jau bija, tāpēc nekas nav mainīts.
settings-in-the-past = ⚠ Kāds no laikiem jau ir pagājis, tāpēc tam paredzētais notiks uzreiz.
settings-same-clock = Visi pulksteņa laiki paliek tie paši, tikai jaunajā joslā. Pirmās spēles: { $when }.
settings-reopens = Atkal varēs pieteikties.
settings-stays-closed = Pieteikšanās paliek slēgta. Lai to atvērtu, maini “Pieteikšanās beigas”.
settings-draw-stands = Izloze paliek spēkā, tāpēc jauni pieteikumi nebūs iespējami. Lai sāktu no jauna, atsauc to ar /draw.
turnout-fits = Līdz zāles slēgšanai var paspēt, ja dalībnieku nav vairāk par aptuveni <b>{ $count }</b>.
turnout-none-fits = ⚠ Līdz zāles slēgšanai var nepaspēt pat divi spēlētāji.
turnout-too-high = ⚠ <b>Pieteikumu ir vairāk, nekā vakarā var izspēlēt: { $count }.</b>
turnout-remedies = Palīdzētu vairāk galdu, vairāk laika vai ātrāks formāts. Ja vietu skaitu ierobežo, nākamie nonāk gaidīšanas sarakstā.
button-cap = Ierobežot līdz { $count }
button-more-settings = Vairāk ›
button-keep-the-rest = Pārējo nemainīt
button-rename-faculty = Pārdēvēt vai apvienot
rename-which = Kuru fakultāti pārdēvēt vai pievienot citai?
rename-ask = <b>{ $faculty }</b>: ieraksti jauno nosaukumu vai izvēlies fakultāti, kurai to pievienot.
rename-confirm = Pārdēvēt: { $old } → <b>{ $new }</b>? Tās dalībnieki: { $count }.
rename-confirm-merger = Apvienot: { $old } → <b>{ $new }</b>? Tās dalībnieki ({ $count }) un viņu punkti pāries turp, un to nevarēs atsaukt.
rename-done = ✅ Fakultātes tagad ir šādas: { $faculties }.
button-save = Saglabāt
button-settings = Visi iestatījumi
button-call-off = Atcelt turnīru
call-off-confirm = <b>{ $name }</b>: atcelt pavisam? Visi saņems ziņu, un turnīru vairs nevarēs atjaunot. Ja gribi to tikai pārcelt, atver /settings un maini “Pirmās spēles”.
button-call-off-confirm = Jā, atcelt turnīru
call-off-done = Turnīrs ir atcelts, un visiem ir paziņots. Jaunu var izveidot ar /new.

## /new

new-usual-name = RTU novusa turnīrs
new-which = Kāds būs turnīrs? Studentu vakars notiek pēc nolikuma. Ja ierakstīsi nosaukumu, ar to sāksim { $audience ->
    [club] jaunu kluba turnīru
   *[students] studentu vakaru
}.
button-new-students = Studentu vakars: { $title }
button-new-club = Kluba turnīrs
button-choose-format = Izvēlēties formātu
new-confirm = Izveidot šo turnīru? Vēlāk visu varēsi mainīt ar /settings.
button-create = Izveidot
new-done =
    ✅ <b>Turnīrs ir izveidots.</b> Vēl atlicis:
    1. Pievieno mani dalībnieku grupai kā administratoru un nosūti tur <code>/here@{ $bot }</code>.
    2. Uzaicini tiesnešus ar /staff.
    3. Dalies ar šo saiti vai izdrukā plakātu no /export: { $link }

    Ja dalībnieki piesakās arī tīmekļa anketā, atsūti man tās atbilžu tabulu.
button-trial = Vispirms izmēģināt
trial-confirm = Izmēģinājums sākas uzreiz, ar tevi un trim izdomātiem viesiem; pārējie tiesneši un organizatori var pievienoties. Tajā izmēģinu visus savus ziņu veidus, beigās parādu, kas darbojās, un tad to izdzēšu.
button-start-trial = Sākt izmēģinājumu
trial-name = Izmēģinājums ar izdomātiem viesiem
trial-guest = Izdomāts viesis { $number }
trial-faculty = Izmēģinājums
trial-under-way = 🧪 <b>Notiek izmēģinājums.</b> Ievadi rezultātus pultī (/desk) līdz finālam vai beidz, kad pietiek. Lai izmēģinātu arī tabulas, nosūti grupā <code>/here@{ $bot }</code>.
button-end-trial = Beigt izmēģinājumu
trial-invitation = 🧪 Organizators rīko izmēģinājumu ar izdomātiem viesiem. Nekas no tā netiks saglabāts. Pievienojies, lai redzētu, ko saņem spēlētājs, vai atver /desk.
button-join-trial = Spēlēt līdzi
trial-joined = Tu piedalies izmēģinājumā, un es tevi izsaukšu kā jebkuru spēlētāju.
trial-ending = Izmēģinājums beidzas. Vēl izmēģinu pēdējos ziņu veidus, tad būs pārskats.
trial-report = 🧪 <b>Izmēģinājums ir beidzies</b>
trial-worked = ✅ { $what }: darbojas
trial-refused = ❌ { $what }: Telegram atteica ar vārdiem <code>{ $why }</code>
trial-not-tried = ❔ { $what }: kopš manas pēdējās palaišanas nav izmēģināts
trial-gone = Izmēģinājums ir izdzēsts. Īsto turnīru izveido ar /new.
trial-call-send = Ziņu sūtīšana
trial-call-edit = Ziņu labošana
trial-call-pin = Piespraušana
trial-call-delete = Dzēšana
trial-call-buttons = Pogas
trial-call-menus = Komandu izvēlnes
trial-call-picture = Attēli
trial-call-document = Dokumenti

## Staff and the group chat

staff-title = <b>Tiesneši un organizatori</b>
staff-row = { $name } · { $role ->
    [organiser] organizē
   *[referee] tiesā
}
button-invite-referee = Aicināt tiesnesi
button-invite-organiser = Aicināt organizatoru
staff-invitation =
    Nosūti šo saiti vienam cilvēkam. Kas to atvērs pirmais, saņems { $role ->
        [organiser] organizatora
       *[referee] tiesneša
    } tiesības. Derīguma termiņš: { $until }.
    { $link }
staff-joined = { $name } atvēra tavu saiti un saņēma { $role ->
    [organiser] organizatora
   *[referee] tiesneša
} tiesības.
button-dismiss = Noņemt: { $name }
staff-dismiss-confirm = <b>{ $name }</b>: noņemt tiesības? Viss ievadītais paliks.
button-remove = Jā, noņemt
staff-dismissed = { $name } vairs nav starp tiesnešiem un organizatoriem.
staff-you-were-removed = Organizators tevi izņēma no tiesnešu un organizatoru saraksta.
here-in-private = Pievieno mani { $audience ->
    [club] spēlētāju
   *[students] studentu
} grupai, iecel par administratoru ar tiesībām piespraust ziņas un nosūti <code>/here@{ $bot }</code> šajā grupā vai tēmā, kurā man jāraksta.
here-done = ✅ Paziņojumi un tabulas būs šeit.
here-hint = Lai turnīra paziņojumi un tabulas būtu šajā grupā, organizatoram jānospiež /here@{ $bot }
here-in-channel = Kanālā es neredzu, kas raksta, tāpēc komandas šeit nepieņemu. Lai būtu tabulas, pievieno mani grupai un nosūti tur <code>/here@{ $bot }</code>.

trouble-pin = ⚠ Es nedrīkstu grupas čatā piespraust tabulas. Iecel mani par administratoru ar tiesībām piespraust ziņas.
trouble-rights = ⚠ Es nedrīkstu rakstīt grupas čatā. Atļauj man tur sūtīt ziņas vai iecel mani par administratoru.
trouble-kicked = ⚠ Mani izņēma no grupas čata. Pievieno mani atpakaļ vai nosūti <code>/here@{ $bot }</code> citā grupā.
trouble-refused = ⚠ Telegram neļauj man rakstīt grupas čatā. Iemesls ir servera žurnālā. Sūti <code>/here@{ $bot }</code> grupā, kurā drīkstu rakstīt.
trouble-chat-not-found = ⚠ Nevaru atrast grupas čatu. Pievieno mani grupai un nosūti tur <code>/here@{ $bot }</code>.
trouble-topic-not-found = ⚠ Mana tēma grupas čatā ir slēgta vai dzēsta. Nosūti <code>/here@{ $bot }</code> citā tēmā.
trouble-update = ⚠ Neizdevās apstrādāt ziņu (atjauninājums { $update }, { $kind }). Nekas no tās nav saglabāts, un sūtītājam palūdzu mēģināt vēlreiz. Sīkāk – bota žurnālā serverī.
trouble-job = ⚠ Viens no maniem uzdevumiem neizdevās ({ $job }, { $kind }). Turnīrs turpinās; sīkāk – bota žurnālā serverī.
trouble-notice = ⚠ Vienu ziņu man neizdevās sagatavot, tāpēc kāds par izmaiņām neuzzināja. Pašas izmaiņas ir saglabātas; sīkāk servera žurnālā.

## Applications

button-reject = Noraidīt
reject-ask = { $player }: kāpēc pieteikums tiek noraidīts? Pieteicējs iemeslu redzēs. Ieraksti to; rakstzīmju limits: { $limit }.
reject-done = Pieteikums noraidīts.
entry-linked = { $player } no anketas tabulas piesaistīja Telegram kontu, norādot to pašu vārdu un apliecības numuru. Ja tas bija kāds cits, atsaisti kontu.
button-unlink = Atsaistīt kontu
unlink-done = { $player } atkal ir bez Telegram konta.
unlink-confirm = <b>{ $player }</b>: atsaistīt pašreizējo kontu? Tas var būt piesaistīts pēc pēdējās ziņas, ko saņēmi; laiku rāda /log.
entry-claimed-earlier = Kāds ar citu vārdu lūdza piesaistīt pieteikumu, kurā ir <b>{ $player }</b>. Piesaistīt šo kontu?
entry-claimed = ⚠ Kāds pieteicās kā <b>{ $name }</b>{ $aside } ar apliecības numuru { $student_id }, bet anketas tabulā ar šo numuru ir <b>{ $player }</b>. Vai tas ir viens un tas pats cilvēks?
entry-claimed-by-name = ⚠ Kāds pieteicās kā <b>{ $name }</b>{ $aside }, bet sarakstā kā viesis jau ir <b>{ $player }</b>. Vai tas ir viens un tas pats cilvēks?
button-not-the-same = Nē, tas ir cits cilvēks
claim-refused = Pieteikums paliek, kā bija. Otru cilvēku pieteikt nevarēju un paziņoju iemeslu.
claim-entered-apart = Šim cilvēkam tagad ir savs pieteikums ar nr. { $number }.
name-unprintable = ⚠ Nevienā mana datora fontā nav zīmju { $characters }, tāpēc diplomā nevarēšu nodrukāt vārdu { $player }. Instalē, piemēram, fontu Noto un pārstartē mani vai pārraksti vārdu ar /players.
button-link = Jā, piesaistīt kontu
link-done = { $player } tagad saņems izsaukumus lietotnē Telegram.

## The draw

draw-preview = 🎲 <b>Izloze: { $when }.</b> Tā notiks automātiski.
draw-present = Dalībnieki izlozē šobrīd: <b>{ $count }</b>.
draw-if-all-come = Spēlētāji, ja ieradīsies visi: <b>{ $count }</b>.
draw-missing = Vēl bez reģistrācijas ({ $count }): { $names }
draw-standbys = No gaidīšanas saraksta trūkstošo vietā: { $names }
draw-too-few = Izlozei vajag vismaz divus dalībniekus.
draw-planned = <b>Plānots</b>
draw-alternatives = <b>Vai izvēlies citu formātu</b>
draw-option = { format-name }; { $format ->
    [groups] spēles apakšgrupā
   *[other] spēles
} katram: { $matches }; beigas ap { $finish }
draw-option-tight = ⚠ var ieilgt pāri zāles slēgšanai
draw-nothing-fits = ⚠ Neviens formāts droši nebeigsies līdz { $closes }. Palīdzētu vairāk galdu vai laika (/settings).
draw-option-late = ⚠ pēc zāles slēgšanas
button-format = { format-name }, līdz { $finish }
button-more-time = +{ $minutes } min
button-draw-now = Izlozēt tagad
draw-made = ✅ Izloze ir notikusi; pirmie izsaukumi: { $when }. Līdz pirmajam izsaukumam var izlozēt no jauna vai izlozi atsaukt. Sākot spēles, pirmos izsaukšu uzreiz.
draw-early = ⚠ <b>Izlozēt jau tagad?</b> Plānotais laiks: { $when }.
draw-early-closes = Pieteikšanās termiņš: { $when }. Pieteikšanās beigtos tūlīt, un tie, kas vēl nav pieteikušies, paliktu ārpusē.
draw-early-left-out = Izlozē nebūtu to, kas nav reģistrējušies vai vēl gaida vietu ({ $count }): { $names }
button-draw-early = Jā, izlozēt bez viņiem
button-take-back = Atsaukt izlozi
take-back-confirm = Atsaukt izlozi? Visi saņems ziņu, un nākamajai izlozei būs jauna sēkla.
take-back-reopens = Atkal varēs pieteikties. Termiņš: { $when }.
take-back-draw-as-planned = Izloze tad notiks, kā plānots: { $when }.
take-back-draw-soon = Izlozes laiks ir pagājis, tāpēc nākamā būs pēc { $minutes } min, ja vien to nepārcelsi ar /settings.
button-take-back-confirm = Jā, atsaukt
draw-taken-back-staff = ↩️ Izloze ir atsaukta, un visiem ir paziņots. Nākamā izloze: { $when }.
button-start-now = Sākt spēles tagad
button-redraw = Jauna izloze
draw-started = Spēles ir sākušās. Galdus rāda /desk.
redraw-ask = Kāpēc vajadzīga jauna izloze? Iemeslu redzēs visi. Ieraksti to; rakstzīmju limits: { $limit }.
redraw-confirm = Izlozēt no jauna ar iemeslu “{ $reason }”? Lai to izdarītu, izvēlies formātu.
draw-postponed = ⚠ Izloze nenotika: tai vajag divus dalībniekus, bet ir { $count }. Reģistrē spēlētājus vai pievieno tos ar /add un tad sūti /draw; vai arī maini laikus ar /settings.
draw-adjusted-to = Iestatītais formāts nederēja dalībnieku skaitam vai laikam. Tā vietā: { format-name }.
check-in-extended-away = Kad reģistrācijai bija jābeidzas, es nedarbojos, tāpēc tā ir pagarināta. Reģistrācijas beigas un izloze: { $until }.
overrun = ⚠ Šādā tempā spēles beigsies ap { $finish }, bet zāli slēdz { $closes }. Palīdzētu vēl viens galds (/table) vai vairāk laika (/settings).
overrun-over = ✅ Tagad spēlēm vajadzētu beigties laikā, ap { $finish }.
cuts-which = Šie saīsinājumi vēl ir godīgi. Izvēlies vienu, lai redzētu, ko tas mainītu.
cuts-none = Godīgi saīsināt vairs nevar: viss, ko varētu īsināt, jau ir sācies vai ir visīsākais.
cut-sets = { $stage ->
    [final] Fināls
    [playoff] Izslēgšanas spēles līdz finālam
   *[first_stage] Pirmā posma spēles
}: { $sets ->
    [one] viens sets
   *[other] { $sets } seti
}
button-cut = { $cut }, līdz { $finish }
cut-confirm = Mainīt plānu: <b>{ $cut }</b>? Visi, kurus tas skar, saņems ziņu, un to nevar atsaukt.
cut-drops = Šie jau bija tikuši tālāk, bet šo vietu zaudētu: { $names }.
cut-not-enough = ⚠ Tas ir pēc zāles slēgšanas ({ $closes }).
button-cut-confirm = Jā, saīsināt
cut-done = ✅ Plāns ir saīsināts, un iesaistītie ir saņēmuši ziņu.
shortened = ⏱ <b>Laika ir maz, tāpēc organizatori plānu saīsināja.</b> Tagad tas ir šāds: { $cut }.
button-finish = Pabeigt turnīru tagad
finish-confirm = <b>Pabeigt turnīru tagad?</b> { $unplayed ->
    [zero] Netiks izspēlētas { $unplayed } spēles
    [one] Netiks izspēlēta { $unplayed } spēle
   *[other] Netiks izspēlētas { $unplayed } spēles
}{ $running ->
    [0] {""}
   *[other] , un spēles pie galdiem tiks pārtrauktas
}. Uzvarētāji būtu:
players-may-report = Ja zaudē, nospied pogu zem /me vai nākamajiem izsaukumiem, un rezultāts tiks ieskaitīts uzreiz.
finish-how = { places-at-early-end } Medaļai vajag uzvaru vai neizšķirtu pie galda. Tad būs diplomi. /resume to atsauc.
places-at-early-end = { $format ->
    [knockout] Vietas nosaka sasniegtā kārta.
    [groups] Atkritušās apakšgrupu spēles skaitās neizšķirtas. Vietas nosaka sasniegtā izslēgšanas kārta, ja tās ir sākušās, un tas, cik punktu spēlētājam apakšgrupā ir virs neizšķirta līmeņa.
   *[other] Atkritušās spēles skaitās neizšķirtas, un vietas nosaka tabula{ $advance ->
        [0] {""}
       *[other] , bet pirms tās sasniegtā izslēgšanas kārta
    }.
}
button-finish-confirm = Jā, pabeigt tagad
finish-done = ✅ Turnīrs ir beidzies. /resume to atsauc.
ended-early = ⏱ <b>Organizatori turnīru pabeidza pirms laika.</b> Neizspēlētās spēles atkrīt, un vietas nosaka izspēlētais.
match-dropped = ✋ <b>Pārtrauciet spēli:</b> { $match } netiks ieskaitīta.
unfinish-confirm = Atsaukt pabeigšanu un turpināt spēlēt? Paziņotie uzvarētāji un diplomi vairs nebūs spēkā. Lozēšanas sēkla jau ir publiska.
button-unfinish = Jā, turpināt
end-taken-back = ▶️ <b>Turnīrs tomēr turpinās,</b> tāpēc paziņotās vietas vairs nav spēkā. /me parāda, kas tev tālāk.

## Announcements

announce-ask = Ieraksti paziņojumu; rakstzīmju limits: { $limit }. Pirms nosūtīšanas tu to vēl redzēsi.
announce-too-long = Šajā tekstā ir par daudz rakstzīmju ({ $length }), tāpēc nekas nav nosūtīts.
announce-confirm = Sūtīt to dalībniekiem, tiesnešiem, organizatoriem un grupas čatam? Čati: { $count }.
button-send = Sūtīt
announce-sending = Paziņojums ir ceļā. Čatu skaits: { $count }.
announce-report = Paziņojums nosūtīts { $reached } no { $count } čatiem.

## Documents and the sign-up sheet

export-which = <b>{ $name }</b>: kuru dokumentu?{ $has_student_id ->
    [no] {""}
   *[yes] {" "}Protokolā un sarakstos ir studentu apliecību numuri, tāpēc tos nepublicē.
}
button-document-diplomas = Diplomi
button-document-protocol_pdf = Protokols (PDF)
button-document-protocol_xlsx = Protokols (Excel)
button-document-csv = Dalībnieki (CSV)
button-document-bracket = Izslēgšanas shēma
button-document-results_pdf = Publiskie rezultāti (PDF)
button-document-results_html = Publiskie rezultāti (lapa)
button-document-results_picture = Uzvarētāju attēls
button-document-apply_poster = Plakāts: piesakies
button-document-check_in_poster = Plakāts: reģistrējies
button-database = Visa datubāze
button-earlier-tournaments = Agrākās sacensības
export-earlier = Kuras no agrākajām sacensībām?
export-earlier-diplomas = Lai saņemtu agrāku sacensību diplomus, pieskaries tām.
export-no-earlier-diplomas = Vēl agrākās sacensībās uzvarētāju nebija.

import-refused = <b>Nekas nav importēts.</b> Izlabo šo un atsūti failu vēlreiz:
import-file-gone = Neizdevās saņemt failu no Telegram.
import-ask-faculty = Tabulā kā fakultāte ir ierakstīts “{ $query }”. Kura fakultāte tā ir? Atbildi atcerēšos.
button-new-faculty = Pievienot kā fakultāti
button-no-faculty = Bez fakultātes
import-faculty-noted = “{ $query }” → { $faculty }
import-rows = Rindas šajā tabulā: { $count }
import-count-new = Jauni: { $count }
import-count-repeat = Atkārtotas atbildes: { $count }
import-count-known = Jau ir sarakstā: { $count }
import-count-updated = Jau ir sarakstā, ar jaunākiem datiem: { $count }
import-count-late = Pēc termiņa, tāpēc izlaisti: { $count }
import-count-withdrawn = Izstājās, tāpēc izlaisti: { $count }
import-count-rejected = Noraidīti, tāpēc izlaisti: { $count }
import-count-erased = Dzēsti, tāpēc izlaisti: { $count }
import-count-clash = Ar cita apliecības numuru, tāpēc izlaisti: { $count }
import-count-unclear = Atbilst vairākiem, tāpēc izlaisti: { $count }
import-count-empty = Bez pieteicēja: { $count }
import-columns-used = Izmantotās kolonnas: { $columns }.
import-columns-unused = Neizmantotās: { $columns }.
import-column-name = vārds
import-column-faculty = fakultāte
import-column-student_id = apliecības nr.
import-column-category = kategorija
import-column-stamp = laiks
import-no-faculty = Jauni bez fakultātes: { $count }. To varēsi norādīt vēlāk, atverot /draw.
import-no-category = Jauni bez kategorijas: { $count }. To varēsi norādīt vēlāk, atverot /draw.
import-row-category = { $row }. rinda: “{ $query }” nav neviena no kategorijām, tāpēc to neizmantoju.
import-maybe-erased = ⚠ Cilvēki, kuru dati ir dzēsti: { $count }. Es neglabāju neko, pēc kā viņus atpazīt, tāpēc viņi var būt starp jaunajām rindām.
import-new = <b>Jaunie</b>
import-row = { $row }. rinda, { $name }: { $why }
import-other-row = { $name } ({ $row }. rinda)
import-why-repeat = tas pats cilvēks, kas { $who }. Datus ņemu no vēlākās atbildes, bet vietu rindā no agrākās.
import-why-known = jau ir sarakstā kā { $who }.
import-why-updated = jau ir sarakstā; tabula atjauno vai papildina datus: { $who }.
import-why-late = pieteicās pēc termiņa.
import-why-withdrawn = izstājās ({ $who }), un dalību neatjaunoju. To var izdarīt ar /players.
import-why-rejected = pieteikums ir noraidīts ({ $who }), un to neatjaunoju. To var izdarīt ar /players.
import-why-erased = laiks sakrīt ar pieteikumu, kas dzēsts pēc tā īpašnieka lūguma ({ $who }).
import-why-clash = tāds pats apliecības numurs ir arī šim: { $who }. Ja tie ir divi cilvēki, izlabo numuru un importē vēlreiz.
import-why-unclear = { $has_student_id ->
    [no] šāds vārds ir vairākiem. Ja šis ir vēl kāds cits, pievieno viņu ar /add.
   *[yes] nav apliecības numura, un šāds vārds ir vairākiem. Pieraksti numuru un importē vēlreiz.
}
import-why-waiting = nonāk gaidīšanas sarakstā.
import-why-alike = ir jauns pieteikums, bet līdzīgs šim: { $who }. Ja tas ir viens cilvēks,{ $has_student_id ->
    [no] {""}
   *[yes] {" "}pārbaudi apliecību numurus un
} apvieno pieteikumus, atverot /draw.
import-row-empty = { $row }. rindā nav pieteicēja.
import-row-unsure = { $row }. rinda: datumā mēnesis var būt jebkurš no abiem skaitļiem. Izvēlējos termiņam tuvāko variantu.
import-see-file = Visas ({ $count }) ir failā zemāk.
import-file-name = rindas
button-import = Importēt
button-import-late = Importēt arī nokavētos
import-working = Vēlreiz lasu failu…
import-done = ✅ Importēti pieteikumi: { $count }.{ $waiting ->
    [0] {""}
   *[other] {" "}Gaidīšanas sarakstā: { $waiting }.
} Kamēr viņi nav piesaistījuši Telegram kontu ar /apply, viņus reģistrē un skaļi izsauc tiesneši.
