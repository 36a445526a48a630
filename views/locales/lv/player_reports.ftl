report-lost-to = { $stage }: tu zaudēji, uzvarēja <b>{ $winner }</b>.
report-ask-discs = Cik kauliņu tev palika? Tiklīdz nospiedīsi, rezultāts būs ievadīts.
report-ask-score = Kāds bija rezultāts setos (vispirms tavi)? Tiklīdz nospiedīsi, tas būs ievadīts.
report-saved = ✅ Ievadīts. { $result }.
report-for-winner = Šo rezultātu ievadīja { $loser }, un tas ir ieskaitīts. { $result }.
report-differs = Tavs rezultāts atšķiras, bet to mainīt var tikai tiesnesis.
report-ask-referee = Ja tas nav pareizi, pasaki tiesnesim.
button-dispute = Kļūda? Nodot tiesnesim
report-sent = Nodots tiesnešiem: lūdzu, pastāsti kādam no viņiem, kas nav pareizi. Kamēr rezultāts nav mainīts, tas ir spēkā. { $result }.
report-upheld = Tiesnesis šo rezultātu pārbaudīja, un tas paliek spēkā. { $result }.

report-disputed = ⚠ <b>{ $player }</b> apstrīd šo rezultātu.
button-correct-it = Labot

refused-no_reports = Rezultātus tagad ievada tikai tiesneši. Lūdzu, pasaki kādam no viņiem.
refused-only_own_loss = Tu vari ievadīt tikai savu zaudējumu. Par visu citu jautā tiesnesim.
refused-report_replaced = Šis rezultāts jau ir mainīts vai atsaukts. Pašreizējo stāvokli parāda /me vai /desk.
refused-already_disputed = Šis rezultāts jau ir nodots tiesnešiem. Lūdzu, pastāsti kādam no viņiem, kas nav pareizi.
refused-already_upheld = Tiesnesis šo rezultātu jau ir pārbaudījis, un tas paliek spēkā.

log-ResultDisputed = apstrīdēja rezultātu – { $result }
log-ResultUpheld = atstāja spēkā – { $result }
log-ResultProposed = nosūtīja apstiprināšanai – { $result }
log-ProposalDeclined = neapstiprināja – { $result }
log-ResultAwaited = prasīja spēlētājiem rezultātu: { $match }
