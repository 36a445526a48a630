apply-welcome-back = Prieks atkal redzēt! Ja kopš pagājušās reizes nekas nav mainījies, nospied pogu.
button-apply-again = Es esmu { $who }
apply-summary = <b>Pārbaudi savu pieteikumu</b>
apply-unusual-id = ⚠ Vai numurs ir pareizs? Parasti tas izskatās šādi: 000RDB000. Ja ir, turpini; ja nav, ej atpakaļ.
apply-what-we-store = Tavu vārdu{ $has_faculty ->
    [no] {""}
   *[yes] {" "}un fakultāti
}{ $has_category ->
    [yes] {" "}un kategoriju
   *[no] {""}
} rezultātos redzēs visi.{ $has_student_id ->
    [no] {""}
   *[yes] {" "}Apliecības numurs apliecina, ka tu studē; to redzi tikai tu, tiesneši un organizatori, un to izdzēš { $days ->
        [one] { $days } dienu
       *[other] { $days } dienas
    } pēc turnīra.
} Tavu Telegram kontu glabāju, lai izsauktu tevi pie galda. Vairāk: /privacy
apply-accept = Apstiprinot (vai uzrakstot “jā”) tu piesakies un piekrīti { $audience ->
    [club] turnīra noteikumiem
   *[students] nolikumam
}.
button-submit = Apstiprināt pieteikumu
apply-done = ✅ <b>{ $name }, tu piedalies!</b> Tavs dalībnieka numurs ir { $number }.
apply-done-waiting = { $name }, tavs pieteikums ir saglabāts, taču pašlaik visas vietas ir aizņemtas.
apply-what-next = /me parāda, kas tev tālāk, bet /rules – kā spēlēt.
apply-linked = ✅ Šis konts tagad ir piesaistīts tavam pieteikumam, tāpēc izsaukumi pienāks šeit.
apply-linked-but-out = Šis konts tagad ir piesaistīts tavam pieteikumam.
apply-claim-sent = Šis apliecības numurs jau ir pieteikts ar citu vārdu. Palūdzu organizatoriem to pārbaudīt un uzrakstīšu, ja viņi pieteikumu piesaistīs tavam kontam. Ja numurā ir kļūda, sūti /apply vēlreiz.
apply-claim-by-name = Kāds ar tavu vārdu{ $has_faculty ->
    [no] {""}
   *[yes] {" "}un fakultāti
} jau ir sarakstā – visticamāk, tu. Pajautāju organizatoriem un uzrakstīšu, kad viņi šo pieteikumu piesaistīs tavam kontam vai izveidos tev atsevišķu.
apply-own-entry = ✅ Otrs pieteikums ir kāda cita, tāpēc tev tagad ir savs.
apply-guest-taken-back = ✅ Otrs pieteikums ar tavu vārdu ir atsaukts, tāpēc tev tagad ir savs.
apply-claim-refused = Organizatori saka, ka pieteikums, ko lūdzi, ir kāda cita, un jaunu es tev izveidot nevarēju.

reminder = 🎱 <b>Turnīrs sāksies pēc dažām stundām.</b> Ja netiec, lūdzu, atsakies ar /withdraw.

entry-moved-up = 🎉 Atbrīvojās vieta, un tā ir tava: vairs nav jāgaida.
entry-unlinked = Organizatori atsaistīja tavu kontu no pieteikuma. Ja pieteikums ir tavs, lūdzu, sazinies ar viņiem.

last-call = ⏰ <b>Pēdējā iespēja pieteikties!</b> Termiņš: { $when }. Dalībnieki līdz šim: { $count }.
applications-closed = Pieteikšanās ir beigusies: mums ir { $count ->
    [zero] { $count } dalībnieku
    [one] { $count } dalībnieks
   *[other] { $count } dalībnieki
}. Pirmās spēles: { $when }.

attached-title = <b>Tagad ir Telegram: { $count }</b> no tiem, kuri bija pieteikti bez tā. Katrs norādīja to pašu vārdu un apliecības numuru.
attached-note = Šo sarakstu papildināšu bez skaņas. Ja konts pieder kādam citam, atsaisti to spēlētāja kartītē zem /players.
button-unlink = Atsaistīt kontu
unlink-done = { $player } atkal ir bez Telegram konta.
unlink-confirm = <b>{ $player }</b>: atsaistīt pašreizējo kontu? Tas var būt piesaistīts pēc pēdējās ziņas, ko saņēmi; laiku rāda /log.
entry-claimed-earlier = Kāds ar citu vārdu lūdza piesaistīt pieteikumu, kurā ir <b>{ $player }</b>. Piesaistīt šo kontu?
entry-claimed = ⚠ Kāds pieteicās kā <b>{ $name }</b>{ $aside } ar apliecības numuru { $student_id }, bet anketas tabulā ar šo numuru ir <b>{ $player }</b>. Vai tas ir viens un tas pats cilvēks?
entry-claimed-by-name = ⚠ Kāds pieteicās kā <b>{ $name }</b>{ $aside }, bet sarakstā kā viesis jau ir <b>{ $player }</b>. Vai tas ir viens un tas pats cilvēks?
button-not-the-same = Nē, tas ir cits cilvēks
claim-refused = Pieteikums paliek, kā bija. Otru cilvēku pieteikt nevarēju un paziņoju iemeslu.
claim-fits-another = Tas var būt arī šis spēlētājs: { $player }. Ja atbildēsi ar nē, tālāk jautāšu par to.
claim-not-this-one = { $player }: pieteikums paliek, kāds bija.
claim-entered-apart = Šim cilvēkam tagad ir savs pieteikums ar nr. { $number }.
claim-guest-taken-back = Atzīme pastāvīgo spēlētāju sarakstā ir noņemta, bet <b>{ $name }</b> pieteicās arī lietotnē Telegram, tāpēc tagad ir sarakstā ar numuru { $number }.
button-link = Jā, piesaistīt kontu
link-done = { $player } tagad saņems izsaukumus lietotnē Telegram.
link-done-but-out = Konts ir piesaistīts, bet { $player } turnīrā vairs nepiedalās.

hint-confirm = Nospied pogu zemāk vai raksti “jā”, lai apstiprinātu.

refused-too_many_players = Dalībnieku būtu par daudz: turnīrā to drīkst būt ne vairāk kā { $limit }.
refused-not_linked = { $player } jau ir bez Telegram konta.

log-Applied = pieteicās: { $player }
log-Unlinked = atsaistīja kontu: { $player }

command-apply = Pieteikties turnīram
