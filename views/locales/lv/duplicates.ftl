entry-merged = Tev bija divi pieteikumi, un tie ir apvienoti. Tavs dalībnieka numurs ir { $number }.
entry-merged-away = Tavs pieteikums ir apvienots ar tādu, kas izveidots no cita Telegram konta, un izsaukumi tagad pienāks tur. Ja tā ir kļūda, lūdzu, sazinies ar organizatoriem (/info).

doubles-title = ⚠ <b>Iespējams, pieteikti divreiz ({ $count })</b>
doubles-namesakes = ⚠ Diviem pieteikumiem ir viens vārds: { $one } un { $other }. Uzskatu tos par diviem cilvēkiem, bet { $has_student_id ->
    [no] varbūt viens cilvēks ir pieteikts divreiz
   *[yes] kādā apliecības numurā var būt kļūda
}.
button-merge = Apvienot { $one } un { $other }
merge-ask = Kurš vēl pieteikums ir { $player }? Ieraksti tā numuru vai daļu no vārda.
merge-confirm = Apvienot vienā pieteikumā: { $one } un { $other }? To nevarēs atsaukt. Tas būs nr. { $number }:
merge-two-accounts = Abiem ir Telegram konts. Paliks tas, no kura pieteicās vēlāk; otram paziņošu.
button-merge-confirm = Jā, apvienot
merge-done = ✅ Apvienots.

refused-same_entry = Tas ir tas pats pieteikums ({ $player }). Izvēlies otru.

log-Merged = pieteikumu nr. { $given_up } apvienoja ar šo: { $player }
