button-i-won = Es uzvarēju
report-ask = { $stage }: kā beidzās spēle? Tev pretī: <b>{ $opponent }</b>.
report-unclear = Tu vari nosūtīt tikai savas spēles rezultātu, un es nevaru droši pateikt, ka šis ir tas. Lūdzu, izmanto pogas.
report-no-match = Tev šobrīd nav spēles pie galda. Par citu rezultātu jautā tiesnesim vai organizatoram.
report-ending = { $stage }: { $ending ->
    [won] tu uzvarēji, zaudēja
    [drew] neizšķirts, tev pretī bija
   *[lost] tu zaudēji, uzvarēja
} <b>{ $opponent }</b>.
report-ask-discs = Cik kauliņu { $ending ->
    [won] palika pretiniekam
   *[lost] tev palika
}?
report-ask-score = Kāds bija rezultāts setos (vispirms tavi)?
report-your-tap = { $ending ->
    [lost] Tiklīdz nospiedīsi, rezultāts būs ievadīts.
   *[other] Tiklīdz nospiedīsi, nosūtīšu rezultātu apstiprināšanai.
}
report-saved = ✅ Ievadīts. { $stage }: { $result }.
report-receipt = { $stage }: { $result }.
report-entered-by = Šo rezultātu ievadīja { $opponent }, un tas ir ieskaitīts.
report-confirmed-by = ✅ { $opponent } apstiprināja tavu rezultātu, un tas ir ieskaitīts.
report-nudge = ⏱ Vai spēle ir beigusies (tev pretī: <b>{ $opponent }</b>)? { $table }. galdam vēl nav rezultāta. Ja vēl spēlējat, turpiniet.
report-nudge-to-confirm = ⏱ { $table }. galds gaida tavu atbildi.

proposal-sent =
    Nosūtīts. { $result }.
    Ieskaitīšu, kad { $opponent } to apstiprinās. Ja atbildes nebūs, jautāšu tiesnesim vai organizatoram.
proposal-sent-to-referees =
    Nosūtīts. { $result }.
    Pretinieku ({ $opponent }) sasniegt nevaru, tāpēc ieskaitīšu, kad to ievadīs tiesnesis vai organizators. Es viņiem to palūdzu.
proposal-waits = Tavs rezultāts vēl nav apstiprināts. { $result }.
proposal-ask =
    { $player } nosūtīja šo rezultātu. Vai tas ir pareizs?
    <b>{ $result }</b>.
button-agree = Apstiprināt
button-disagree = Nav pareizi
proposal-declined = ⚠ { $opponent } saka, ka tavs nosūtītais rezultāts nav pareizs, tāpēc tas nav ieskaitīts. { $result }.
proposal-you-declined = Tu šo neapstiprināji, tāpēc tas nav ieskaitīts, un { $player } to zina. { $result }.
proposal-you-differ = ⚠ Jūsu rezultāti nesakrīt, tāpēc neviens no tiem nav ieskaitīts. { $player } nosūtīja šo: { $result }.
proposal-try-again = Vienojieties par rezultātu un nosūtiet to vēlreiz. Ja pēc dažām minūtēm tā nebūs, jautāšu tiesnesim vai organizatoram.
proposal-unconfirmed =
    { $table }. galds: { $player } nosūtīja šo rezultātu, bet { $opponent } to neapstiprināja. Vai ievadīt?
    <b>{ $result }</b>.
desk-proposals = <b>Vēl nav apstiprināts</b>
desk-proposal = { $result } · nosūtīja { $player }
desk-agreed = { $result } · nosūtīja { $player }, apstiprināja { $opponent }
button-enter-proposal = Ievadīt { $table }. galda rezultātu

report-differs = Tavs rezultāts atšķiras, bet to mainīt var tikai tiesnesis.
report-ask-referee = Ja tas nav pareizi, pasaki tiesnesim.
button-dispute = Kļūda? Nodot tiesnesim
report-sent = Nodots tiesnešiem: lūdzu, pastāsti kādam no viņiem, kas nav pareizi. Kamēr rezultāts nav mainīts, tas ir spēkā. { $result }.
report-upheld = Tiesnesis šo rezultātu pārbaudīja, un tas paliek spēkā. { $result }.

report-disputed = ⚠ <b>{ $player }</b> apstrīd šo rezultātu.
button-correct-it = Labot

refused-no_reports = Rezultātus tagad ievada tikai tiesneši. Lūdzu, pasaki kādam no viņiem.
refused-only_own_match = Tu vari nosūtīt tikai savas līdz galam izspēlētās spēles rezultātu. Par visu citu jautā tiesnesim.
refused-proposal_replaced = Šis rezultāts vairs negaida tavu atbildi. Pašreizējo stāvokli parāda /me.
refused-report_replaced = Šis rezultāts jau ir mainīts vai atsaukts. Pašreizējo stāvokli parāda /me vai /desk.
refused-already_disputed = Šis rezultāts jau ir nodots tiesnešiem. Lūdzu, pastāsti kādam no viņiem, kas nav pareizi.
refused-already_upheld = Tiesnesis šo rezultātu jau ir pārbaudījis, un tas paliek spēkā.

log-ResultDisputed = apstrīdēja rezultātu – { $result }
log-ResultUpheld = atstāja spēkā – { $result }
log-ResultProposed = nosūtīja apstiprināšanai – { $result }
log-ProposalDeclined = neapstiprināja – { $result }
log-result-confirmed = apstiprināja – { $result }
command-result = Nosūtīt savas spēles rezultātu
