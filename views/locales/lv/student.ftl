## Names, stages and moments arrive in the nominative, so they stand as a subject or after a colon.
## The reader's gender is unknown, so no participle describes them.

## About the tournament

about-title = 🎱 <b>{ $name }</b>
about-venue = Kur: { $venue }
about-start = Pirmās spēles: { $when }
about-check-in = Reģistrācija: { $opens } – { $closes }
about-apply-until = Pieteikšanās termiņš: { $when }
about-applications-closed = Pieteikšanās ir beigusies (termiņš: { $when }).
about-organisers = Organizē: { $organisers }
about-prizes = Balvas: { $prizes }
about-contact = Jautājumi: { $contact }
about-regulation = <a href="{ $url }">Lasīt nolikumu</a>
about-commitments =
    Izlozi un lozes nosaka divas slepenas, jau iepriekš fiksētas sēklas. To SHA-256 nospiedumi:
    Izloze: <code>{ $draw }</code>
    Lozes: <code>{ $lots }</code>
about-draw-seed = { $number }. izlozes sēkla: <code>{ $seed }</code>
about-lots-seed = Lozēšanas sēkla: <code>{ $seed }</code>
button-seeds = Godīga izloze: { $start }…

welcome-open = Spēlēt var { $audience ->
    [club] ikviens
   *[students] ikviens RTU students
}, viens pret vienu. Novuss tev ir kas jauns? /rules to izskaidros minūtes laikā.
welcome-closed = Tev nav pieteikuma. Ja tomēr gribi spēlēt, jautā tiesnesim uz vietas. Spēlēm vari sekot ar /tables un /standings.
welcome-over = Turnīrs ir beidzies. Rezultāti: /standings.
button-apply = Pieteikties
button-claim = Jau pieteicos tīmekļa anketā

players-none = Dalībnieku vēl nav.
players-title = <b>Dalībnieki: { $count }{ $cap ->
    [0] {""}
   *[other] {" "}no { $cap }
}</b>
players-waiting = <b>Gaidīšanas saraksts</b>

## Applying

apply-ask-name = { $steps ->
    [1] {""}
   *[other] <b>{ $step }/{ $steps }</b>{" "}
}Kāds ir tavs vārds un uzvārds? Raksti tā, kā tam jābūt diplomā.
apply-welcome-back = Prieks atkal redzēt! Ja kopš pagājušās reizes nekas nav mainījies, nospied pogu.
button-apply-again = Es esmu { $who }
apply-ask-faculty = <b>{ $step }/{ $steps }</b> Kurā fakultātē tu studē?
apply-ask-student_id = <b>{ $step }/{ $steps }</b> Ieraksti savas studenta apliecības numuru. Tas izskatās šādi: 000RDB000.
apply-ask-category = <b>{ $step }/{ $steps }</b> Kura ir tava kategorija? Katras kategorijas trīs labākie saņem diplomus.
button-no-category = Bez kategorijas
hint-name = Vārdā jābūt no 2 līdz 80 rakstzīmēm un vismaz vienam burtam.
hint-faculty = Tādas fakultātes sarakstā nav. Izvēlies kādu no šīm.
hint-student_id = Apliecības numurā ir burti un cipari, ne vairāk kā 32.
hint-category = Tādas kategorijas sarakstā nav. Izvēlies kādu no šīm.
hint-application-open = Tavs pieteikums vēl nav nosūtīts. Turpini zemāk vai atcel to ar /cancel.

details-name = Vārds, uzvārds: { $name }
details-faculty = Fakultāte: { $faculty }
details-student-id = Apliecības nr.: { $id }
details-category = Kategorija: { $category }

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
apply-claim-sent = Šis apliecības numurs jau ir pieteikts ar citu vārdu. Palūdzu organizatoriem to pārbaudīt un uzrakstīšu, ja viņi pieteikumu piesaistīs tavam kontam. Ja numurā ir kļūda, sūti /apply vēlreiz.
apply-claim-by-name = Kāds ar tavu vārdu{ $has_faculty ->
    [no] {""}
   *[yes] {" "}un fakultāti
} jau ir sarakstā – visticamāk, tu. Pajautāju organizatoriem un uzrakstīšu, kad viņi šo pieteikumu piesaistīs tavam kontam vai izveidos tev atsevišķu.
apply-own-entry = ✅ Otrs pieteikums ir kāda cita, tāpēc tev tagad ir savs.
apply-claim-refused = Organizatori saka, ka pieteikums, ko lūdzi, ir kāda cita, un jaunu es tev izveidot nevarēju.

button-field-name = Vārds
button-field-faculty = Fakultāte
button-field-student_id = Apliecība
button-field-category = Kategorija
edit-which = Ko vēlies labot?
edit-ask-name = Ieraksti vārdu un uzvārdu.
edit-ask-faculty = Izvēlies fakultāti.
edit-ask-student_id = Ieraksti studenta apliecības numuru.
edit-ask-category = Izvēlies kategoriju.
edit-saved = ✅ Saglabāts.

## /me

me-title = { $who } · nr. { $number }
me-accepted = Tev ir vieta turnīrā. Kad jābūt klāt: { $when }. Kur: { $venue }. Es tevi izsaukšu pie galda.
me-accepted-check-in = Tev ir vieta turnīrā. Kur: { $venue }. Reģistrācija uz vietas: { $opens } – { $closes }; es tev atgādināšu.
me-waiting-list = Tu esi gaidīšanas saraksta { $place }. vietā. Uzrakstīšu, ja kāda vieta atbrīvosies.
me-standby = Tomēr vari atnākt un reģistrēties ({ $opens } – { $closes }{ $way ->
    [code] , ar QR kodu uz vietas
   *[key] {""}
}): izlozē to vietas, kas neieradīsies, pēc kārtas saņems gaidītāji.
me-standby-checked-in = ✅ Tava ierašanās ir reģistrēta. Ja izlozē ({ $when }) kāda vieta paliks brīva, to pēc kārtas saņems gaidītāji.
me-no-seat = Izloze ir notikusi, un vietu no gaidīšanas saraksta tu nesaņēmi. Ja esi klāt, jautā tiesnesim: kavētāji bieži vēl var pievienoties.
me-check-in-now = <b>Reģistrēties var līdz { $closes }.</b> Kad esi uz vietas ({ $venue }), nospied zemāk “Esmu klāt”.
me-check-in-by-code = <b>Reģistrēties var līdz { $closes }.</b> Noskenē QR kodu pie tiesnešu galda ({ $venue }).
me-checked-in = ✅ Tava ierašanās ir reģistrēta. Izloze: { $when }. Pēc tās atsūtīšu tās iznākumu.
me-withdrawn = Tu turnīrā vairs nepiedalies. Lai atgrieztos, sūti /apply.
me-withdrawn-late = Tu turnīrā vairs nepiedalies. Lai atgrieztos, jautā tiesnesim.
me-not-drawn = Izloze notika bez tevis, jo tu nereģistrējies. Ja esi klāt, ej pie tiesneša: kavētāji bieži vēl var pievienoties.
me-starts = Pirmie izsaukumi: { $when }.
me-at-table = Tev tagad jāspēlē pie <b>{ $table }. galda</b>, pretī ir <b>{ $opponent }</b> ({ $stage }).
me-queue = Tava nākamā spēle rindā ir { $place }. vietā: izsaukums gaidāms pēc { $earliest }–{ $latest } min.
me-away = Tev ir pārtraukums. Tā beigas: { $until }.
me-waiting-for-opponent = Tālāk tev: { $stage }. Pretinieks vēl nav zināms; paliec tuvumā.
me-group-matches-done = { $format ->
    [groups] Visas tavas apakšgrupas spēles ir izspēlētas.
   *[other] Visas tavas šīs tabulas spēles ir izspēlētas.
} Uzrakstīšu, kad būs zināmas vietas.
me-next-round = Šajā kārtā tev vairs nav jāspēlē. Kad tā beigsies, atsūtīšu nākamo pretinieku.
me-no-table-open = Šobrīd visi galdi ir slēgti. Izsaukšu tevi, kad tiesneši kādu atvērs.
me-over-without = Turnīrs ir beidzies, un tu tajā nespēlēji. Rezultāti: /standings.
me-no-more-matches = Tev vairs nav spēļu. Paldies par piedalīšanos!
me-final-place = Tev ir <b>{ $place }</b>.
prospect-open = Tu vēl vari tikt uz izslēgšanas spēlēm.
me-standing = <b>{ stage-group }</b>: { $place }. vieta, { $points ->
    [zero] { $points } punktu
    [one] { $points } punkts
   *[other] { $points } punkti
}.
me-still-to-play = Atlikušie pretinieki: { $names }.
prospect-through = Tu tiec uz izslēgšanas spēlēm.
prospect-out = Uz izslēgšanas spēlēm tu netiksi.
prospect-needs_wins = { $wins ->
    [0] Tikai izspēlē atlikušās spēles, un tu tiec tālāk.
    [one] Vēl { $wins } uzvara, un vieta izslēgšanas spēlēs ir droša, ja izspēlēsi visas savas spēles.
   *[other] Vēl { $wins } uzvaras, un vieta izslēgšanas spēlēs ir droša, ja izspēlēsi visas savas spēles.
}
prospect-needs_help = Tu vēl vari tikt uz izslēgšanas spēlēm, bet tas atkarīgs arī no citu rezultātiem vai papildu rādītājiem.
button-edit = Labot manus datus
button-withdraw = Izstāties

## Check-in, breaks and leaving

key-check-in = ✅ Esmu klāt
reminder = 🎱 <b>Turnīrs sāksies pēc dažām stundām.</b> Ja netiec, lūdzu, atsakies ar /withdraw.
check-in-nudge = ⏰ Tava ierašanās vēl nav reģistrēta.
check-in-needed = Spēlēt varēs tikai tie, kas reģistrēsies.

button-on-my-way = Jau nāku
button-step-out = Vajag 10 min
button-leave = Izstāties
on-my-way-noted = Paldies! Tiesneši redz, ka tu nāc.
stepped-out = Līdz { $until } vispirms saukšu citas spēles, bet, ja tādu nebūs, varu izsaukt arī tevi. Pārtraukumu var paņemt vienreiz vakarā.
button-come-back = Esmu atpakaļ
came-back = Tavs pārtraukums ir beidzies, un es tevi izsaukšu kā parasti.
leave-confirm = Izstāties no turnīra? Tava vieta tiks kādam citam.
leave-passed-on = Tava spēle jau notiek, tāpēc paziņoju tiesnešiem. Tiklīdz viņi to noslēgs, tava dalība beigsies.
leave-in-mid-set = Tava spēle jau notiek, tāpēc vispirms to noslēgs tiesnesis.
button-stay-after-all = Tomēr palieku
me-leaving = Tu lūdzi izstāties, un tas notiks, tiklīdz šī spēle būs noslēgta.
leave-confirm-playing = Izstāties no turnīra? Izspēlēto spēļu rezultāti paliks spēkā, bet { $format ->
    [swiss] jau salozētā spēlē tev ieskaitīs neierašanos, un nākamajās kārtās tevis nebūs
    [round_robin] atlikušajās tev ieskaitīs neierašanos
   *[other] atlikušajās tev ieskaitīs neierašanos, un tālāk tu netiksi
}.
cut-ends-it = Vairs nebūtu ko spēlēt, tāpēc turnīrs beigtos uzreiz, un uzvarētāji būtu šie:
button-leave-confirm = Jā, izstāties
button-stay = Nē, palieku

## News about an entry

entry-moved-up = 🎉 Atbrīvojās vieta, un tā ir tava: vairs nav jāgaida.
entry-checked-in = Tiesnesis reģistrēja tavu ierašanos.
entry-check-in-undone = Tiesnesis atsauca tavu reģistrāciju.
entry-reinstated = Tu atkal piedalies turnīrā.
entry-rejected = Organizatori noraidīja tavu pieteikumu: { $reason }
entry-changed = Organizatori laboja tavus datus:
entry-withdrawn = Tiesnesis tevi izņēma no turnīra. Ja tā ir kļūda, pasaki tiesnesim: to var atsaukt.
entry-withdrawn-as-asked = Tava dalība tagad ir beigusies, kā lūdzi. Lai atgrieztos, jautā tiesnesim.
entry-latecomer = { $format ->
    [groups] { $player } pievienojas { $group } apakšgrupai
   *[other] { $player } pievienojas turnīram
}, tāpēc tev būs par vienu spēli vairāk.
entry-unlinked = Organizatori atsaistīja tavu kontu no pieteikuma. Ja pieteikums ir tavs, lūdzu, sazinies ar viņiem.
entry-merged = Tev bija divi pieteikumi, un tie ir apvienoti. Tavs dalībnieka numurs ir { $number }.
entry-merged-away = Tavs pieteikums ir apvienots ar tādu, kas izveidots no cita Telegram konta, un izsaukumi tagad pienāks tur. Ja tā ir kļūda, lūdzu, sazinies ar organizatoriem (/info).

## Privacy

privacy =
    <b>Kas tiek glabāts</b>
    Ja piesakies: tavs vārds{ $has_faculty ->
        [no] {""}
       *[yes] , fakultāte
    }{ $has_student_id ->
        [no] {""}
       *[yes] , studenta apliecības numurs
    }{ $has_category ->
        [yes] , kategorija
       *[no] {""}
    } un rezultāti. Par ikvienu, kas šeit raksta: Telegram lietotāja ID, valoda un atbildes vēl nepabeigtā anketā. Par tiesnešiem un organizatoriem arī vārds lietotnē Telegram. Ja lūdz paziņot par nākamo turnīru, arī šo vēlmi, līdz esmu uzrakstījis.

    <b>Kas to redz</b>
    Vārds{ $has_faculty ->
        [no] {""}
       *[yes] , fakultāte
    }{ $has_category ->
        [yes] , kategorija
       *[no] {""}
    } un rezultāti ir publiski: grupas čatā, foajē ekrānā un dokumentos.{ $has_student_id ->
        [no] {""}
       *[yes] {" "}Apliecības numuru redzi tikai tu, tiesneši un organizatori, bet protokolā arī sporta centrs.
    }

    <b>Cik ilgi</b>
    { $has_student_id ->
        [no] {""}
       *[yes] Apliecību numurus izdzēš { $days ->
            [one] { $days } dienu
           *[other] { $days } dienas
        } pēc turnīra.{" "}
    }Rezultāti paliek. Ja nepiesakies, tevi aizmirstu 30 dienas pēc tavas pēdējās ziņas. Rezerves kopijās paliek tas, kas bija saglabāts to izveides brīdī, līdz organizatori tās izdzēš.

    Ar /forgetme jebkurā brīdī vari izdzēst savu vārdu{ $has_student_id ->
        [no] {""}
       *[yes] , apliecības numuru
    } un konta datus.{ $has_category ->
        [yes] {" "}Ja jau esi izlozē, tava kategorija paliek pie rezultātiem.
       *[no] {""}
    }
forget-confirm = Dzēst tavu vārdu{ $has_student_id ->
    [no] {""}
   *[yes] , apliecības numuru
} un konta datus no šī un visiem agrākajiem turnīriem? Rezultāti paliks ar tavu dalībnieka numuru. To nevarēs atsaukt.
forget-effect-before = Tu arī izstāsies, un tava vieta tiks kādam citam.
forget-effect-playing = Tu arī izstāsies, un atlikušajās spēlēs tev ieskaitīs neierašanos.
forget-passed-on = Tava spēle jau notiek, tāpēc paziņoju tiesnešiem. Tiklīdz viņi to noslēgs, izdzēsīšu tavus datus un tev uzrakstīšu.
button-forget = Jā, dzēst manus datus
forgotten = Gatavs: tavi dati ir izdzēsti. Jau nosūtītās ziņas čatos paliek.
