disqualify-confirm = <b>{ $player }</b>: diskvalificēt? Vietas un godalgas nebūs, un pārējie pakāpsies. Izspēlēto spēļu rezultāti paliek. To var atsaukt.
disqualify-effect-playing = Turpmāk nespēlēs, un neizspēlētajās spēlēs pretinieki uzvarēs bez spēles.
button-disqualify-confirm = Jā, diskvalificēt
disqualified = { $player }: diskvalifikācija, vietu nepiešķir.
you-are-disqualified = Tiesnesis tevi ir diskvalificējis: tu vairs nespēlē un nesaņem ne vietu, ne godalgu. Ja tā ir kļūda, runā ar tiesnesi.
button-requalify = Atsaukt diskvalifikāciju
requalify-confirm = <b>{ $player }</b>: atsaukt diskvalifikāciju? Vieta atkal tiks piešķirta.
requalified = { $player }: diskvalifikācija ir atsaukta.
strike-confirm = <b>{ $player }</b> izstājās, izspēlējot { $played } no { $matches } spēlēm. <b>Svītrot šos rezultātus no tabulas?</b> Tad šīs spēles nevienam neskaitīsies, un vietu šim dalībniekam nepiešķirs. Citādi tiem, kas nepaguva tikties, paliek uzvara bez spēles. To var atsaukt.
button-strike-confirm = Jā, svītrot
button-results-stand = Nē, lai paliek
results-struck = { $player } izstājās, neizspēlējot pusi spēļu, tāpēc šīs spēles ir svītrotas no tabulas un nevienam neskaitās.
your-results-are-struck = Tu izstājies, neizspēlējot pusi spēļu, tāpēc tiesnesis tās ir svītrojis no tabulas, un vietas tev nav.
button-restore-results = Atkal ieskaitīt rezultātus
restore-confirm = <b>{ $player }</b>: atkal ieskaitīt rezultātus un pretinieku uzvaras bez spēles?
results-restored = { $player }: rezultāti tabulā atkal skaitās.

refused-not_in_draw = { $player } nav izlozē, tāpēc nav vietas, ko zaudēt. No saraksta izņem ar /withdraw.
refused-not_disqualified = { $player }: diskvalifikācijas nav, tāpēc nekas nemainījās.
refused-results_stand = { $player }: rezultāti paliek. Svītrot var tikai tam, kas izstājās no riņķa turnīra, neizspēlējot pusi spēļu.
refused-already_struck = { $player }: rezultāti jau ir svītroti.
refused-not_struck = { $player }: rezultāti jau skaitās, tāpēc nekas nemainījās.

log-Disqualified = diskvalificēja: { $player }
log-DisqualificationTakenBack = atsauca diskvalifikāciju: { $player }
log-ResultsStruck = svītroja rezultātus: { $player }
log-ResultsRestored = atjaunoja rezultātus: { $player }

staff-command-disqualify = Diskvalificēt spēlētāju
