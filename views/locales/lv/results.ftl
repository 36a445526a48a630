receipt = { $stage }: { $result }.
receipt-corrected = ✏️ Izlabots. { $stage }: { $result }.
receipt-walkover = Uzvara bez spēles. { $stage }: { $result }.
receipt-replaced = ✏️ Šis rezultāts ir atsaukts. { $result }.
receipt-removed = ✏️ Šis rezultāts ir atsaukts, un spēle atkal ir bez rezultāta. { $result }.
walkover-taken-back = ↩️ Spēlētājs ir atgriezies, tāpēc uzvara bez spēles vairs nav spēkā: { $match }.
points-now = Tavi punkti ir mainījušies: kopā tev ir { $total }.
group-reopened = ✏️ { stage-group }: vietas tomēr vēl nav izšķirtas, jo mainījās kāds rezultāts. Uzrakstīšu, kad tās būs zināmas.
receipt-final-won = 🎉 Tu uzvarēji finālā! Pretī bija { $opponent }.
receipt-points = Tu saņem { $points ->
    [zero] { $points } punktu
    [one] { $points } punktu
   *[other] { $points } punktus
}; kopā tev ir { $total }.
receipt-next-stage = Tālāk tev: <b>{ $stage }</b>.
receipt-out = Tā bija tava pēdējā spēle. Paldies par piedalīšanos!
void = ✏️ Spēle { $match } ir anulēta. /me parāda, kas tev tālāk.
void-ended = ✏️ Spēle { $match } ir anulēta, jo mainījās kāds agrāks rezultāts.
void-running = ✋ <b>Pārtrauciet spēli:</b> { $match }. Tā ir anulēta, jo mainījās kāds agrāks rezultāts vai dalībnieku sastāvs. /me parāda, kas tev tālāk.
void-round = ✋ <b>Pārtrauciet spēli:</b> { $match }. Mainījās kāds agrāks rezultāts vai dalībnieku sastāvs, tāpēc kārtas pārus saliek no jauna.
deciders-needed = { stage-group }: rādītāji ir vienādi, tāpēc vajadzīga izšķirošā spēle. Paliec tuvumā: es tevi izsaukšu.
group-decided = <b>{ $format ->
    [swiss] Visas kārtas ir izspēlētas.
   *[other] { $group } apakšgrupa ir izspēlēta.
}</b> Tev ir { $place }. vieta un { $points ->
    [zero] { $points } punktu
    [one] { $points } punkts
   *[other] { $points } punkti
}.
group-through = 🎉 Tu turpini spēlēt! Tālāk tev: <b>{ $stage }</b>.
group-third = 🥉 Tātad tev ir trešā vieta turnīrā.
group-out = Uz izslēgšanas spēlēm tu netiec.{ $played ->
    [0] {""}
   *[other] {" "}Paldies par piedalīšanos!
}

result-which-table = <b>Pie kura galda?</b>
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
result-removed-dropped = ↩️ Atsaukts: { $result }. Spēle atkrīt, jo šī turnīra daļa ir beigusies.
result-back-on-table = ↩️ Atsaukts: { $result }. Spēle atkal ir pie { $table }. galda.
result-left-to-walkover = ↩️ Atsaukts. Kāds no spēlētājiem pa to laiku izstājās, tāpēc līdz labojumam (/correct) spēkā ir šis. { $result }.
button-still-playing = Vēl spēlē pie { $table }. galda
reseat-confirm = Atgriezt spēli { $match } pie { $table }. galda?
reseat-displaces = Spēle { $match } tad tiks apturēta un būs pirmā rindā.
done-reseated = Atkal pie { $table }. galda: { $match }.
result-confirm = Ievadīt šo rezultātu? <b>{ $result }</b>.
button-enter = Jā, ievadīt
result-take-back = Atsaukt šo? <b>{ $result }</b>.
result-would-be-no-show = ⚠ Kāds no spēlētājiem pa to laiku izstājās, tāpēc šajā spēlē tam ieskaitītu neierašanos, un tā var zaudēt medaļu. Lai tikai mainītu rezultātu, sūti /correct.
result-names-one = Kopā šie vārdi nosauc vienu spēlētāju: { $names }. Rezultātam vajag divus.
result-or-two = Ja tomēr domāji divus spēlētājus, nospied viņu spēli.
result-table-now = Tagad pie { $table }. galda: { $match }.
button-undo = Atsaukt
button-next-result = Nākamais rezultāts
result-already = Rezultātu jau ievadīja { $referee } ({ $when }). { $result }.
result-by-walkover = Šī spēle jau ir izšķirta bez spēlēšanas. { $result }.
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
    [sets] Nosauc abus spēlētājus un tad setus, sākot ar pirmā spēlētāja: <code>/{ $command } 12 7 3:1</code>. Vai sūti tikai /{ $command } un izvēlies.
   *[discs] Norādi uzvarētāju, tad zaudētāju un, ja skaitīti, zaudētāja atlikušos kauliņus: <code>/{ $command } 12 7 3</code>. Vai sūti tikai /{ $command } un izvēlies.
}
usage-no-show = Norādi, kas neieradās, tad pretinieku: <code>/noshow 12 7</code>. Ja neieradās neviens, pieraksti “abi”. Vai sūti tikai /noshow un izvēlies.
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
fall-no-show = { $match }, ievadīta neierašanās
fall-ends-tournament = ⚠ <b>Ar to turnīrs beigtos,</b> jo pie galdiem nepaliktu neviena spēle.
fall-for-good = Atsaukšana anulētu rezultātu neatjaunotu.
fall-question = Spēles, kas vēl būtu vajadzīgas, izspēlētu no jauna. Turpināt?
fall-question-ended = Turnīru beidzot pirms laika, no jauna nespēlētu, un vietas noteiktu pārējie rezultāti. Turpināt?

desk-which-result = <b>Kurš rezultāts ir kļūdains?</b> Jaunākie ir augšā.
button-uphold = Paliek spēkā

withdraw-after-no-shows = <b>{ $player }</b> neieradās jau uz vairākām spēlēm un varbūt vairs nepiedalās.

refused-bad_score = Šajā spēlē ir līdz { $sets } setiem, tāpēc rezultāts var būt: { $scores }. Raksti to aiz spēlētājiem, sākot ar pirmā spēlētāja setiem.
refused-one_set = Šajā spēlē ir viens sets, tāpēc rezultāta setos nav. Vispirms nosauc uzvarētāju un, ja saskaitīti, pievieno zaudētāja kauliņus: <code>/result 12 7 3</code>.
refused-same_result = Spēlei { $match } jau ir šāds rezultāts, tāpēc nekas nav mainīts.
refused-not_played = Spēlei { $match } nav rezultāta, ko mainīt. Ievadi to ar /result.
refused-bad_discs = Zaudētājam atlikušo kauliņu skaits ir no 1 līdz { $limit }. Ja neviens neskaitīja, skaitli neraksti.
refused-nothing_to_undo = Nav ko atsaukt: atsaukt var tikai savu pēdējo rezultātu un tikai vienreiz. Jebkuru rezultātu var labot ar /correct.

log-Reseated = atgrieza pie { $table }. galda: { $match }
log-ResultEntered = ievadīja rezultātu – { $result }
log-ResultCorrected = izlaboja uz šādu – { $result }
log-ResultRemoved = atsauca rezultātu – { $result }

staff-command-result = Ievadīt rezultātu; var rakstīt: UZVARĒTĀJS ZAUDĒTĀJS
staff-command-noshow = Ierakstīt neierašanos; var rakstīt: KAS_NEIERADĀS PRETINIEKS
staff-command-undo = Atsaukt manu pēdējo rezultātu
staff-command-correct = Labot jebkuru rezultātu
seat-passed-on = Uz izslēgšanas spēlēm tagad tiek <b>{ $player }</b>, nevis { $old }.
seat-tell-aloud = 📢 { $player } Telegram ziņas nesaņem: pasaki to skaļi, kamēr nav par vēlu.
receipt-out-absent = Līdz ar to tu no turnīra izkrīti. Ja esi šeit, tūlīt pasaki tiesnesim.
result-both-out = Abi no turnīra izkrīt.
