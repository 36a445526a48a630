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
me-next-opponent = { $certainty ->
    [sure] Nākamais pretinieks
   *[likely] Iespējamais nākamais pretinieks
}: <b>{ $opponent }</b> ({ $stage }).
me-away = Tev ir pārtraukums. Tā beigas: { $until }.
me-waiting-for-opponent = Tālāk tev: { $stage }. Pretinieks vēl nav zināms.
me-group-matches-done = { $format ->
    [groups] Apakšgrupā tev vairs nav spēļu.
   *[other] Šajā tabulā tev vairs nav spēļu.
} { $medium ->
    [page] Šeit redzēsi
   *[chat] Uzrakstīšu
}, kad būs zināmas vietas.
me-next-round = Šajā kārtā tev vairs nav jāspēlē. Kad tā beigsies, { $medium ->
    [page] šeit redzēsi
   *[chat] atsūtīšu
} nākamo pretinieku.
me-no-table-open = Šobrīd visi galdi ir slēgti. { $medium ->
    [page] Spēles turpināsies
   *[chat] Izsaukšu tevi
}, kad tiesneši kādu atvērs.
me-over-without = Turnīrs ir beidzies, un tu tajā nespēlēji. Rezultāti: /standings.
me-no-more-matches = Tev vairs nav spēļu.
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

button-leave = Izstāties
button-stay-after-all = Tomēr palieku
me-leaving = Tu lūdzi izstāties, un tas notiks, tiklīdz šī spēle būs noslēgta.

first-stroke-yours = Pirmais sitiens ir tev.
first-stroke-theirs = Pirmo sitienu izdara { $opponent }.
call-sets = { $play ->
    [all] Jāizspēlē visi { $sets } seti
   *[until_decided] Līdz { $sets } setiem
}; pirmo sitienu izdara pārmaiņus.
call-second-final = Ja zaudēs { $player }, būs otrais fināls.
button-i-lost = Es zaudēju

welcome-referee = Tev ir <b>tiesneša</b> tiesības. Atver pulti ar /desk: tur redzami visi galdi, un rezultātu var ievadīt ar diviem pieskārieniem. Pārējais: /help.

welcome-first-organiser = Tev ir <b>organizatora</b> tiesības. Sūti /new, lai izveidotu turnīru: būs tikai daži jautājumi.
welcome-organiser = Tev ir <b>organizatora</b> tiesības. Ar /settings maini turnīru, ar /staff uzaicini tiesnešus, bet ar /desk vadi vakaru. Pārējais: /help.

staff-joined = { $name } atvēra tavu saiti un saņēma { $role ->
    [organiser] organizatora
   *[referee] tiesneša
} tiesības.

refused-already_staff = Tev šīs tiesības jau ir, tāpēc saite palika neizmantota. Nodod to cilvēkam, kam tā domāta.

command-me = Kā man veicas un kas tālāk
command-start = Sākt no sākuma
me-likely-dropped = ⏱ Šādā tempā tavām atlikušajām šī posma spēlēm laika nepietiks. Tas vēl nav droši, tāpēc paliec tuvumā.
