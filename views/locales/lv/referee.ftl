welcome-referee = Tev ir <b>tiesneša</b> tiesības. Atver pulti ar /desk: tur redzami visi galdi, un rezultātu var ievadīt ar diviem pieskārieniem. Pārējais: /help.
draw-for-referees = Izloze ir notikusi; pirmie izsaukumi: { $when }. Atver /desk, lai sekotu galdiem un ievadītu rezultātus.

## Results

result-none-running = { $unit ->
    [sets] Šobrīd nenotiek neviena spēle. Lai ievadītu neizsauktu spēli, raksti abus spēlētājus un setus: <code>/result 12 7 3:1</code>.
   *[discs] Pašlaik nenotiek neviena spēle. Lai ievadītu neizsauktas spēles rezultātu, raksti, piemēram, <code>/result 12 7 3</code>: nr. 12 uzvarēja, nr. 7 zaudēja, un zaudētājam palika 3 kauliņi.
}
result-who-won = <b>Kas uzvarēja?</b>
result-ask-discs =
    { $stage }: uzvarēja <b>{ $winner }</b>.
    Zaudēja { $loser }. Cik kauliņu palika uz galda?
result-ask-score =
    { $stage }: uzvar <b>{ $winner }</b>, zaudē { $loser }.
    Kāds ir rezultāts setos?
button-gave-up = { $who } padevās
result-ask-gave-up =
    { $stage }: <b>{ $player }</b> padevās.
    Kāds tobrīd bija rezultāts? Vispirms pretinieka seti ({ $opponent }).
result-who-gave-up = Ja kāds padevās pie { $score }, nospied, kurš.
result-ask-draw = { $match }: <b>neizšķirts</b>. Lai to ievadītu, nospied rezultātu.
button-draw = Neizšķirts
button-not-counted = Nav skaitīti
button-more-discs = 9 vai vairāk
result-saved = ✅ { $result }.
result-corrected = ✅ Izlabots. { $result }.
result-restored = ↩️ Tavs labojums ir atsaukts. { $result }.
result-removed = ↩️ Atsaukts: { $result }. Spēle atkal ir bez rezultāta: ievadi to vai ļauj spēli izspēlēt.
result-back-on-table = ↩️ Atsaukts: { $result }. Spēle atkal ir pie { $table }. galda.
result-left-to-walkover = ↩️ Atsaukts. Kāds no spēlētājiem pa to laiku izstājās, tāpēc līdz labojumam (/correct) spēkā ir šis. { $result }.
button-still-playing = Vēl spēlē pie { $table }. galda
reseat-confirm = Atgriezt spēli { $match } pie { $table }. galda?
reseat-displaces = Spēle { $match } tad tiks apturēta un būs pirmā rindā.
done-reseated = Atkal pie { $table }. galda: { $match }.
result-confirm = Ievadīt šo rezultātu? <b>{ $result }</b>.
button-enter = Jā, ievadīt
result-take-back = Atsaukt šo? <b>{ $result }</b>.
result-names-one = Kopā šie vārdi nosauc vienu spēlētāju: { $names }. Rezultātam vajag divus.
result-or-two = Ja tomēr domāji divus spēlētājus, nospied viņu spēli.
result-table-now = Tagad pie { $table }. galda: { $match }.
button-undo = Atsaukt
button-next-result = Nākamais rezultāts
result-already = Rezultātu jau ievadīja { $referee } ({ $when }). { $result }.
result-by-walkover = Šo spēli jau izšķīra izstāšanās. { $result }.
result-same = Tavējais sakrīt, tāpēc nekas nav mainīts.
result-differs = Tavējais atšķiras: <b>{ $result }</b>. Labot?
button-correct = Jā, labot
button-keep = Atstāt pirmo
result-maybe-repeat = Vai tu ievadi to pašu rezultātu vēlreiz, vai šī ir viņu nākamā spēle? <b>{ $result }</b>.
button-yes-stage = Jauna spēle: { $stage }
button-repeat = Tas pats rezultāts
result-which-pair = Šie vārdi atbilst vairākiem spēlētājiem. Nospied īsto pāri.
result-number-or-discs = Skaitli { $number } sapratu kā dalībnieka numuru ({ $loser }), bet { $winner } tagad spēlē ar kādu citu. Vai tā bija domāts?
button-running = Nē, parādi galdus
result-too-vague = Nesaprotu, par kuru spēli ir runa. Izmanto spēlētāju numurus (skati /players) vai sūti tikai /result un izvēlies.
button-pair-won = { $one } uzvar, { $other } zaudē
button-pair-corrected = { $one } uzvar, { $other } zaudē
button-pair-absent = { $one } neieradās, { $other } uzvar
button-pair-both_absent = Neieradās { $one } un { $other }
usage-result = { $unit ->
    [sets] Nosauc abus spēlētājus un tad setus, sākot ar pirmā spēlētāja: <code>/result 12 7 3:1</code>. Vai sūti tikai /result un izvēlies.
   *[discs] Norādi uzvarētāju, tad zaudētāju un, ja skaitīti, zaudētāja atlikušos kauliņus: <code>/result 12 7 3</code>. Vai sūti tikai /result un izvēlies.
}
usage-no-show = Norādi, kas neieradās, tad pretinieku: <code>/noshow 12 7</code>. Ja neieradās neviens, pieraksti “abi”. Vai sūti tikai /noshow un izvēlies.
usage-table = Norādi galda numuru, tad “atvērt” vai “slēgt”: <code>/table 2 slēgt</code>. Vai sūti tikai /table un izvēlies.

no-show-who = <b>Kas neieradās?</b>
no-show-confirm = Ierakstīt, ka <b>{ $player }</b> neieradās? Tad spēlē uzvar { $opponent }.
button-no-show-confirm = Jā, neieradās
button-no-show-both = Neieradās abi
button-absent = { $name } neieradās

correct-none = Vēl nav neviena rezultāta, ko labot.
correct-which = <b>Kurš rezultāts ir nepareizs?</b> Šie ir jaunākie. Lai atrastu senāku, pieraksti vārdu vai numuru: <code>/correct 12</code>.
correct-which-meeting = <b>Šim pārim ir bijušas vairākas spēles. Kuru labot?</b>
correct-ask-winner = <b>Kas uzvarēja patiesībā?</b>
button-not-played = Vēl nav spēlēta
fall-title = ⚠ <b>Tas anulētu { $count ->
    [1] vienu vēlāku spēli
    [one] { $count } vēlāku spēli
   *[other] { $count } vēlākas spēles
}:</b>
fall-running = { $match }, pašlaik pie { $table }. galda
fall-question = Tur mainītos spēlētāji, un būtu jāspēlē no jauna. Turpināt?
fall-question-ended = Turnīrs ir pabeigts pirms laika, tāpēc no jauna nespēlētu, un vietas noteiktu pārējie rezultāti. Turpināt?
button-go-ahead = Jā, turpināt

## The desk

desk-title = 📋 <b>Pults</b>
desk-hint = Nospied uz uzvarētāja; citas darbības ir zem ⋯.
desk-check-in = Reģistrējušies: { $present } no { $accepted }. Izloze: { $when }.
desk-applications = Dalībnieki: { $accepted }. Izloze: { $when }.
desk-table = <b>{ $table }. galds</b> · { $minutes } min
desk-on-the-way = jau nāk: { $numbers }
desk-last-entry = Tavs pēdējais ieraksts: { $result }.
desk-put-back = <b>Atliktās spēles</b>
desk-on-break = <b>Pārtraukumā</b>
desk-until = { $who } · līdz { $until }
desk-disputed = ⚠ <b>Apstrīdēts</b>
desk-latest = <b>Jaunākie rezultāti</b>
desk-entered-by = { $result } · ievadīja { $who }
desk-which-result = <b>Kurš rezultāts ir kļūdains?</b> Jaunākie ir augšā.
button-call-now = Izsaukt tagad: { $numbers }
button-correct-older = Labot rezultātu
button-correct-pair = Labot { $numbers }
button-desk = ‹ Pults
button-undo-last = Atsaukt manu pēdējo ierakstu
button-pause = Pauze
button-resume = Atsākt spēles
button-tables = Galdi
button-players = Dalībnieki
button-log = Žurnāls
button-missing = Reģistrēt trūkstošos
button-add = Pievienot spēlētāju

match-first-stroke = { $stage }. Pirmais sitiens: { $player }.
match-slow-count = { $player } vilcināja laiku: { $count }×
match-hint = Nospied uz uzvarētāja vai izvēlies:
button-no-show = Neieradās
button-call-again = Saukt vēlreiz
button-put-back = Atlikt
button-move = Cits galds
button-replay = Pārspēle (7.21)
button-slow-play = Vilcina (7.22)
slow-play-who = <b>Kas vilcina laiku?</b>
move-where = Uz kuru galdu pārcelt spēli { $match }?
move-no-table = Cita brīva galda nav. Ja šis ir bojāts, slēdz to: tad spēle dabūs nākamo brīvo galdu.
tables-switch = <b>Atvērti galdi: { $count }.</b> Ja slēdz galdu, pie kura spēlē, spēle pāriet uz brīvu galdu vai rindas sākumu.
button-open-table = Atvērt { $table }. galdu
button-close-table = Slēgt { $table }. galdu
button-add-table = Pievienot galdu

done-called-again = Izsaukti vēlreiz: { $match }. Atgādināšu pēc 3 minūtēm.
done-put-back = Spēle atlikta vismaz uz 3 minūtēm: { $match }.
done-called-now = Izsaukti pie { $table }. galda: { $match }.
done-goes-first = Būs pirmā rindā, kad { $paused ->
    [yes] spēles atsāksies
   *[no] būs brīvs galds un abi spēlētāji
}: { $match }.
done-moved = Spēle pārcelta uz { $table }. galdu: { $match }.
done-queued = Pie nākamā brīvā galda: { $match }.
done-replay = 🔁 <b>Pārspēle:</b> spēlētāji mainās pusēm, un pirmais sitiens ir otram.
done-slow-play = { $earlier ->
    [0] ⚠ <b>{ $player } saņem brīdinājumu.</b> Pasaki: jāsit 5 sekunžu laikā, un turpmāk katram sitienam ir 30 sekundes.
   *[other] ⛔ <b>{ $player } zaudē sitienu un uzliek soda kauliņu.</b>
}
done-table-opened = { $table }. galds ir atvērts.
done-table-closed = { $table }. galds ir slēgts.

call-aloud = 📢 Izsauc skaļi pie <b>{ $table }. galda</b>: <b>{ $names }</b>. Lietotnē Telegram sasniegt nevaru.
stop-aloud = 📢 Pasaki skaļi, ka spēle pie <b>{ $table }. galda</b> jāpārtrauc: <b>{ $names }</b>. Lietotnē Telegram sasniegt nevaru.
report-disputed = ⚠ <b>{ $player }</b> apstrīd šo rezultātu.
button-correct-it = Labot
button-uphold = Paliek spēkā
nudge-missing = Pirms 3 minūtēm pie { $table }. galda izsaukti vēlreiz: { $match }. Ja kāda joprojām nav, atliec spēli vai ieraksti neierašanos.
nudge-overlong = Pie { $table }. galda rezultāta nav jau { $minutes } min: { $match }. Vai spēle ir beigusies?
button-open-match = Atvērt spēli

## Players

status-accepted = pieteikums pieņemts
status-waiting_list = gaida rindā
status-checked_in = reģistrējās
status-playing = ir izlozē
status-absent = neieradās
status-withdrawn = izstājās
status-disqualified = diskvalifikācija
status-rejected = pieteikums noraidīts

missing-title = { $count ->
    [0] <b>Visi ir klāt.</b>
   *[other] <b>Vēl trūkst: { $count }.</b> Nospied uz vārda, lai reģistrētu.
}
check-in-done = ✅ Ierašanās reģistrēta: { $player }.
check-in-undone = Reģistrācija atsaukta: { $player }.
button-undo-check-in = Atsaukt: { $name }
roster-title = <b>Pieteikumi: { $count }.</b> Nospied, lai atvērtu.{ $flagged ->
    [0] {""}
   *[other] {" "}Neparasti apliecību numuri (⚠): { $flagged }.
}
button-review = Skatīt pieteikumus
button-previous = ‹ Iepriekšējie
button-next = Nākamie ›
button-search = Meklēt
search-ask = Ieraksti spēlētāja numuru vai daļu no vārda.
player-which = Atbilst vairāki spēlētāji. Kurš ir īstais?
player-which-of-many = Atbilstošo spēlētāju skaits: { $count }; šie ir pirmie. Ieraksti garāku vārda daļu, lai to būtu mazāk.
card-title = <b>Nr. { $number }</b>: { $status }
card-unusual-id = ⚠ Apliecības numurs izskatās neparasts.
card-guest = Nav Telegram konta: izsauc skaļi vai iedod saiti, ar ko kontu piesaistīt.
button-check-in = Reģistrēt
button-uncheck = Atsaukt reģistrāciju
button-guest-link = Saite telefonam
button-reinstate = Atjaunot dalību
guest-link =
    Šo saiti drīkst saņemt tikai { $player }. Tā der vienreiz un piesaista kontu, kas to atver. Derīguma termiņš: { $until }.
    { $link }

withdraw-confirm = <b>{ $player }</b>: izņemt no turnīra?
withdraw-requested = <b>{ $player }</b> vēlas izstāties, un tas notiks, tiklīdz spēlei būs rezultāts. Vai izņemt jau tagad?
button-after-result = Gaidīt rezultātu
withdraw-after-no-shows = <b>{ $player }</b> neieradās jau uz vairākām spēlēm un varbūt vairs nepiedalās.
entry-stays = { $player } tomēr paliek turnīrā.
entry-changed-own = ✏️ { $who } laboja savus datus. { $what }: { $old } → <b>{ $new }</b>
reinstate-confirm = <b>{ $player }</b>: atjaunot dalību turnīrā?
reinstate-effect-playing = Izstāšanās dēļ piešķirtās uzvaras tiks atsauktas, un šīs spēles būs jāizspēlē.
reinstate-effect-late = Izloze notika bez šī dalībnieka, tāpēc viņu iekļaus kā kavētāju, un to nevar atsaukt.
join-confirm = Izloze notika bez šī dalībnieka: <b>{ $player }</b>. { $format ->
    [knockout] Iekļaut izslēgšanas spēlēs? Kādam, kas vēl nav izsaukts, būs par vienu spēli vairāk
    [swiss] Iekļaut no nākamās kārtas? Sākumā punktu nebūs
    [round_robin] Iekļaut turnīrā? Katram būs par vienu spēli vairāk
   *[groups] Iekļaut { $group } apakšgrupā? Katram tajā būs par vienu spēli vairāk
}, un to nevar atsaukt.
button-join = Jā, pievienot
withdraw-effect-playing = Izspēlēto spēļu rezultāti paliks spēkā; atlikušajās ieskaitīs neierašanos.
withdraw-effect-at-table = Šobrīd spēlē pie { $table }. galda. Ja sets ir sācies, vispirms ievadi tā rezultātu (/result): padošanās ir zaudējums, nevis neierašanās.
withdraw-effect-before = Vieta tiks kādam citam.
button-withdraw-them = Jā, izņemt
button-stays = Nē, paliek
entry-left = { $player } izstājās.
reinstated = { $player } atkal piedalās turnīrā.
button-disqualify = Diskvalificēt
disqualify-confirm = <b>{ $player }</b>: diskvalificēt? Vietas un godalgas nebūs, un pārējie pakāpsies. Izspēlēto spēļu rezultāti paliek. To var atsaukt.
disqualify-effect-playing = Turpmāk nespēlēs, un neizspēlētajās spēlēs pretinieki uzvarēs bez spēles.
button-disqualify-confirm = Jā, diskvalificēt
disqualified = { $player }: diskvalifikācija, vietu nepiešķir.
you-are-disqualified = Tiesnesis tevi ir diskvalificējis: tu vairs nespēlē un nesaņem ne vietu, ne godalgu. Ja tā ir kļūda, runā ar tiesnesi.
button-requalify = Atsaukt diskvalifikāciju
requalify-confirm = <b>{ $player }</b>: atsaukt diskvalifikāciju? Vieta atkal tiks piešķirta.
requalified = { $player }: diskvalifikācija ir atsaukta.
button-strike-results = Svītrot rezultātus
strike-confirm = <b>{ $player }</b> izstājās, izspēlējot { $played } no { $matches } spēlēm. <b>Svītrot šos rezultātus no tabulas?</b> Tad šīs spēles nevienam neskaitīsies, un vietu šim dalībniekam nepiešķirs. Citādi tiem, kas nepaguva tikties, paliek uzvara bez spēles. To var atsaukt.
button-strike-confirm = Jā, svītrot
button-results-stand = Nē, lai paliek
results-struck = { $player } izstājās, neizspēlējot pusi spēļu, tāpēc šīs spēles ir svītrotas no tabulas un nevienam neskaitās.
your-results-are-struck = Tu izstājies, neizspēlējot pusi spēļu, tāpēc tiesnesis tās ir svītrojis no tabulas, un vietas tev nav.
button-restore-results = Atkal ieskaitīt rezultātus
restore-confirm = <b>{ $player }</b>: atkal ieskaitīt rezultātus un pretinieku uzvaras bez spēles?
results-restored = { $player }: rezultāti tabulā atkal skaitās.
winners-would-be = Uzvarētāji būtu:

add-ask-name = Ieraksti jaunā spēlētāja vārdu un uzvārdu. { $has_faculty ->
    [no] Vairākus
   *[yes] Aiz komata vari pierakstīt fakultāti; vairākus
} spēlētājus raksti katru savā rindā.
add-entered-before = { $name } jau ir sarakstā ar nr. { $number }.
add-id-filled-in = { $player } jau ir sarakstā ar nr. { $number }; pierakstīju apliecības numuru.
add-left-out = ⚠ “{ $name }” izlaidu. { $why }
faculties-lacking = Dalībnieki bez fakultātes: { $count }. Viņu punktus nevienai neieskaitīs.
faculties-all-given = ✅ Visiem dalībniekiem ir norādīta fakultāte.
button-give-faculties = Norādīt fakultātes
categories-lacking = Dalībnieki bez kategorijas: { $count }. Viņi spēlē tikai kopvērtējumā.
categories-all-given = ✅ Visiem dalībniekiem ir norādīta kategorija.
button-give-categories = Norādīt trūkstošās kategorijas
doubles-title = ⚠ <b>Iespējams, pieteikti divreiz ({ $count })</b>
doubles-namesakes = ⚠ Diviem pieteikumiem ir viens vārds: { $one } un { $other }. Uzskatu tos par diviem cilvēkiem, bet { $has_student_id ->
    [no] varbūt viens cilvēks ir pieteikts divreiz
   *[yes] kādā apliecības numurā var būt kļūda
}.
button-merge = Apvienot { $one } un { $other }
button-merge-with = Apvienot ar…
merge-ask = Kurš vēl pieteikums ir { $player }? Ieraksti tā numuru vai daļu no vārda.
merge-confirm = Apvienot vienā pieteikumā: { $one } un { $other }? To nevarēs atsaukt. Tas būs nr. { $number }:
merge-two-accounts = Abiem ir Telegram konts. Paliks tas, no kura pieteicās vēlāk; otram paziņošu.
button-merge-confirm = Jā, apvienot
merge-done = ✅ Apvienots.
add-ask-faculty = Kuru fakultāti pārstāv { $name }?
add-ask-category = Kurā kategorijā spēlē { $name }?
add-namesake = { $name }{ $has_faculty ->
    [no] {""}
   *[yes] {" "}no šīs fakultātes
} jau ir sarakstā ar nr. { $number }. Vai šis ir cits cilvēks? Ja nav, atcel un sūti <code>/checkin { $number }</code>.
button-add-anyway = Jā, pievienot citu
add-done = ✅ { $name } tagad ir sarakstā ar nr. { $number }.
add-joined = { $format ->
    [groups] { $player } tagad spēlē { $group } apakšgrupā.
   *[other] { $player } tagad piedalās turnīrā.
}

## /log

log-title = <b>Žurnāls</b>, sākot ar jaunāko
log-line = { $when } · <i>{ $who }</i> · { $what }
log-own-match = sava spēle
button-older = Senāki ›
button-newer = ‹ Jaunāki

log-Created = izveidoja turnīru
log-SettingsChanged = mainīja: { $settings }
log-GroupChatMoved = sekoja grupas čatam, kas kļuva par supergrupu
log-Cancelled = atcēla turnīru
log-ApplicationsClosed = slēdza pieteikšanos
log-CheckInOpened = sāka reģistrāciju
log-CheckInExtended = pārcēla izlozi: { $until }
log-DrawPostponed = atlika izlozi: par maz dalībnieku
log-Drawn = veica { $number }. izlozi{ $reason }
log-DrawTakenBack = atsauca izlozi
log-PlayStarted = sāka spēles
log-Finished = paziņoja uzvarētājus
log-PodiumVoided = atcēla godalgotās vietas
log-CategoryPlacesVoided = atcēla vietas kategorijā
log-CategoryWinnersCorrected = izlaboja kategoriju uzvarētājus
log-Applied = pieteicās: { $player }
log-Added = pievienoja: { $player }
log-Imported = importēja pieteikumus: { $count }
log-MovedUp = uzņēma no gaidīšanas saraksta: { $player }
log-DetailsChanged = laboja datus: { $player }
log-Rejected = noraidīja pieteikumu ({ $player }): { $reason }
log-Linked = piesaistīja kontu: { $player }
log-Unlinked = atsaistīja kontu: { $player }
log-Merged = pieteikumu nr. { $given_up } apvienoja ar šo: { $player }
log-Forgotten = izdzēsa datus: { $player }
log-CheckedIn = reģistrēja ierašanos: { $player }
log-CheckInUndone = atsauca reģistrāciju: { $player }
log-JoinedGroup = { $format ->
    [groups] iekļāva { $group } apakšgrupā: { $player }
   *[other] iekļāva pēc izlozes: { $player }
}
log-Withdrew = pārtrauca dalību: { $player }
log-AskedToLeave = lūdza izstāties: { $player }
log-Stayed = tomēr paliek: { $player }
log-Reinstated = atjaunoja dalību: { $player }
log-Disqualified = diskvalificēja: { $player }
log-DisqualificationTakenBack = atsauca diskvalifikāciju: { $player }
log-ResultsStruck = svītroja rezultātus: { $player }
log-ResultsRestored = atjaunoja rezultātus: { $player }
log-SteppedOut = paņēma pārtraukumu: { $player }
log-CameBack = atgriezās no pārtraukuma: { $player }
log-CalledAgain = izsauca vēlreiz: { $match }
log-Moved = pārcēla uz { $table }. galdu: { $match }
log-Reseated = atgrieza pie { $table }. galda: { $match }
log-Displaced = atsauca izsaukumu: { $match }
log-PutBack = atlika: { $match }
log-BroughtForward = pārcēla uz rindas sākumu: { $match }
log-Replayed = noteica pārspēli: { $match }
log-SlowPlayNoted = atzīmēja laika vilcināšanu: { $player }
log-ResultEntered = ievadīja rezultātu – { $result }
log-loss-reported = paziņoja par savu zaudējumu – { $result }
log-ResultDisputed = apstrīdēja rezultātu – { $result }
log-ResultUpheld = atstāja spēkā – { $result }
log-ResultCorrected = izlaboja uz šādu – { $result }
log-ResultRemoved = atsauca rezultātu – { $result }
log-WalkoverGiven = bez spēles – { $result }
log-WalkoverTakenBack = atsauca uzvaru bez spēles: { $match }
log-GroupReopened = { stage-group }: vietas atkal nav izšķirtas
log-Voided = anulēja: { $match }
log-DecidersNeeded = { $group } apakšgrupā vajadzīgas izšķirošās spēles
log-GroupDecided = { $group } apakšgrupa ir izspēlēta
log-RoundPaired = salozēja { $number }. kārtu
log-PairedAgain = lika { $number }. kārtas pārus salikt no jauna
log-RoundsRanOut = pēc { $played }. kārtas pārus vairs nevarēja salikt
log-Shortened = saīsināja turnīru: { $cut }
log-EndedEarly = pabeidza turnīru pirms laika
log-EndTakenBack = atsauca turnīra pabeigšanu
log-Dropped = pārtrauca: { $match }
log-TableOpened = atvēra { $table }. galdu
log-TableClosed = slēdza { $table }. galdu
log-Paused = apturēja spēles
log-Resumed = atsāka spēles
log-RoleChanged = { $role ->
    [organiser] piešķīra organizatora tiesības: { $person }
    [referee] piešķīra tiesneša tiesības: { $person }
   *[anyone] noņēma tiesības: { $person }
}
log-Announced = nosūtīja paziņojumu; saņēmēji: { $recipients }
