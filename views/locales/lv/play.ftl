## The timetable

last-call = ⏰ <b>Pēdējā iespēja pieteikties!</b> Termiņš: { $when }. Dalībnieki līdz šim: { $count }.
applications-closed = Pieteikšanās ir beigusies: mums ir { $count ->
    [zero] { $count } dalībnieku
    [one] { $count } dalībnieks
   *[other] { $count } dalībnieki
}. Pirmās spēles: { $when }.
settings-changed = 📣 <b>Organizatori ziņo par izmaiņām</b>
called-off = 📣 <b>{ $name }</b>: organizatori turnīru ir atcēluši.
announcement =
    📣 <b>Ziņa no organizatoriem</b>
    { $text }

## The draw

draw-moved = Izloze ir pārcelta, jaunais laiks: { $until }. Līdz tam turpinās reģistrācija. Pirmie izsaukumi: { $starts }.
draw-opening = 🎱 <b>{ $name }: sākam!</b>
draw-redrawn = 🔁 <b>Izloze notika no jauna:</b> { $reason }
draw-taken-back = ↩️ <b>Organizatori izlozi atsauca.</b> Tā vairs nav spēkā.
draw-taken-back-group = ↩️ <b>Organizatori izlozi atsauca.</b> Tā vairs nav spēkā. Nākamā izloze: { $when }; tai ir jauna sēkla, kuras nospiedumu rāda poga.
draw-format = { $format ->
    [groups] { $count ->
        [zero] { $count } dalībnieku
        [one] { $count } dalībnieks
       *[other] { $count } dalībnieki
    } { $groups ->
        [1] vienā apakšgrupā
        [one] { $groups } apakšgrupā
       *[other] { $groups } apakšgrupās
    }; uz izslēgšanas spēlēm tiek apakšgrupas { $advance ->
        [1] uzvarētājs
       *[other] { $advance } labākie
    }.
   *[other] Dalībnieki: { $count }. { format-name }.
}
draw-adjusted = Plānotais formāts ir pielāgots dalībnieku skaitam un laikam.
draw-verify = Ar šo sēklu izlozi var atkārtot ikviens: skati /rules_izloze.
draw-your-group = 🎲 { $format ->
    [groups] Tu esi <b>{ $group } apakšgrupā</b>.
   *[other] <b>Katrs spēlē ar katru.</b>
} Tavi pretinieki, ar katru { $sets ->
    [1] viens sets
   *[other] { $sets } setu spēle
}:
draw-your-format = 🎲 Tu esi izlozē: <b>{ format-name }</b>.
draw-your-opponent = { $stage }: tev pretī ir <b>{ $opponent }</b>.
draw-your-bye = Šī kārta tev ir brīva, un to ieskaita kā uzvaru.
draw-bye = • { $who }: brīva kārta
draw-how-it-goes = { $format ->
    [knockout] Uzvarētāji tiek tālāk, zaudētāji izstājas.
   *[other] { $scoring }; { $advance ->
        [0] vietas nosaka tabula
        [1] uz izslēgšanas spēlēm tiek apakšgrupas uzvarētājs
       *[other] uz izslēgšanas spēlēm tiek { $advance } labākie
    }.
} Paliec tuvumā un ieslēdz skaņu: es tevi izsaukšu pie galda.
round-paired = 🎲 <b>{ stage-swiss }</b> ir salozēta.
round-later = Tu spēlēsi no nākamās salozētās kārtas, pagaidām bez punktiem.
round-paired-again = 🎲 { $round }. kārtas pārus saliek no jauna. Tiem, kam spēle mainās, par to paziņoju.
pair-again-confirm = <b>Salikt { $round }. kārtas pārus no jauna?</b> Tie salikti pirms šīm izmaiņām un tagad sanāktu citādi. Rezultātu vēl nav, bet spēles jau sākušās: tās, kurās mainās spēlētāji, tiks pārtrauktas.
button-pair-again = Jā, salikt no jauna
button-round-stands = Nē, lai paliek
rounds-ran-out = Šveices sistēmas kārtas beidzas pēc { $played }. kārtas no { $planned }: palikušos vairs nevar salikt pāros tā, lai neviens netiktos divreiz.

## Calls

table = { $table }. galds
call =
    🎱 Tagad ej pie <b>{ $table }. galda</b>.
    Tev pretī: <b>{ $opponent }</b> ({ $stage }).
call-again =
    🔔 <b>{ $table }. galds</b> gaida abus spēlētājus. Ja vēl neesi tur, nāc tūlīt.
    Tev pretī: <b>{ $opponent }</b> ({ $stage }).
call-moved =
    ➡️ Tava spēle ir pārcelta uz <b>{ $table }. galdu</b>.
    Tev pretī: <b>{ $opponent }</b> ({ $stage }).
call-replay = 🔁 Pārspēle pie { $table }. galda, tev pretī ir <b>{ $opponent }</b> ({ $stage }): samainieties pusēm un izspēlējiet setu vēlreiz.
first-stroke-yours = Pirmais sitiens ir tev.
first-stroke-theirs = Pirmo sitienu izdara { $opponent }.
call-sets = { $play ->
    [all] Jāizspēlē visi { $sets } seti
   *[until_decided] Līdz { $sets } setiem
}; pirmo sitienu izdara pārmaiņus.
warning-next = ⏳ Gatavojies: tava spēle ir nākamā, pretī būs <b>{ $opponent }</b>. Izsaukšu, kad atbrīvosies galds.
forewarning = ⏳ { $stage }: tev pretī būs <b>{ $table }. galda</b> { $takes ->
    [loser] zaudētājs
   *[winner] uzvarētājs
} ({ $pair }). Paliec tuvumā.
forewarning-group = ⏳ { $stage }: tavs pretinieks būs no { $group } apakšgrupas, kurā notiek pēdējās spēles. Paliec tuvumā.
call-put-back = ✋ <b>Pārtrauciet spēli:</b> tava spēle (pretī { $opponent }) pagaidām ir atlikta. Izsaukšu tevi vēlreiz.
call-displaced = ✋ <b>Pārtrauciet spēli:</b> izsaukums pie { $table }. galda bija pāragrs. Tava spēle (pretī { $opponent }) ir pirmā rindā, un es tevi izsaukšu vēlreiz.
call-reseated = Tava spēle atkal ir pie <b>{ $table }. galda</b>, pretī ir <b>{ $opponent }</b> ({ $stage }).
friendlies-offered = Draudzības spēlēm { $count ->
    [1] ir brīvs { $tables }. galds: turnīram tas vairs nav vajadzīgs
   *[other] ir brīvi galdi nr. { $tables }: turnīram tie vairs nav vajadzīgi
}.
friendlies-ended = Diemžēl ir izmaiņas: draudzības spēlēm vairs nav { $count ->
    [1] pieejams { $tables }. galds
   *[other] pieejami galdi nr. { $tables }
}.
button-i-lost = Es zaudēju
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

## Results. Both names are in the nominative, so each gets a verb of its own.

outcome-played = { $winner } uzvar, { $loser } zaudē{ $discs ->
    [0] {""}
    [zero] {" "}(palika { $discs } kauliņu)
    [one] {" "}(palika { $discs } kauliņš)
   *[other] {" "}(palika { $discs } kauliņi)
}
outcome-sets = { $winner } uzvar ar { $score }, { $loser } zaudē
outcome-gave-up = { $result } ({ $player } padevās pie { $score })
outcome-drawn = { $match }: neizšķirts, { $score }
outcome-no-show = { $winner } uzvar, { $loser } nespēlēja
outcome-unopposed = { $winner } uzvar bez pretinieka
outcome-nobody = { $match }: neviens neieradās

receipt = { $stage }: { $result }.
receipt-corrected = ✏️ Izlabots. { $stage }: { $result }.
receipt-walkover = Uzvara bez spēles. { $stage }: { $result }.
receipt-removed = ✏️ Šis rezultāts ir atsaukts, un spēle atkal ir bez rezultāta. { $result }.
walkover-taken-back = ↩️ Spēlētājs ir atgriezies, tāpēc uzvara bez spēles vairs nav spēkā, un šī spēle notiks: { $match }.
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
void = ✏️ Spēle { $match } ir anulēta, jo mainījās kāds agrāks rezultāts, dalībnieku sastāvs vai plāns. /me parāda, kas tev tālāk.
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
group-out = Uz izslēgšanas spēlēm tu netiec. Paldies par piedalīšanos!
tie-decided-by = Vienāds punktu skaits; vietu noteica { $criterion }.
credit-rule = Atkritusi spēle skaitās neizšķirta: abi spēlētāji saņem kompensāciju { $level }.
parting = { $winner } un { $loser } dalīja vietu, un godalgu izšķīra { $step }.
parting-in-category = { $winner } un { $loser } dala vietu, un godalgu kategorijā “{ $category }” izšķīra { $step }.
parted-by-wins = uzvaru un zaudējumu starpība
parted-by-difference = kauliņu vai setu starpība
parted-by-lot = loze
no-medal-missed_playoff = Par šo vietu medaļu nepiešķir, jo tika izlaista izslēgšanas spēle.
no-medal-never_played = Par šo vietu medaļu nepiešķir, jo tai vajag izspēlētu spēli.
no-medal-nothing_won = Par šo vietu medaļu nepiešķir: ja turnīru beidz pirms laika, tai vajag uzvaru vai neizšķirtu pie galda.

podium-title = 🏆 <b>{ $name }: uzvarētāji</b>
podium-corrected = ✏️ <b>{ $name }: uzvarētāji pēc labojuma</b>
podium-voided = ✏️ Rezultāti ir mainījušies, tāpēc paziņotās godalgotās vietas un to diplomi vairs nav spēkā. Pašreizējais stāvoklis: /standings.
categories-corrected = ✏️ <b>{ $name }: kategoriju uzvarētāji pēc labojuma</b>
category-place-voided = ✏️ Pēc labojuma tev paziņotā vieta kategorijā un tās diploms vairs nav spēkā.
podium-empty = nav piešķirta
podium-thanks = Paldies visiem par spēli!
closing-champion = 🏆 <b>Apsveicam: tu uzvarēji turnīrā!</b>
closing-record = Uzvaras: { $won }{ $drawn ->
    [0] {""}
   *[other] , neizšķirti: { $drawn }
}, zaudējumi: { $lost }.
closing-faculty = 🎓 Labākā fakultāte: <b>{ $faculties }</b>, { $points ->
    [zero] { $points } punktu
    [one] { $points } punkts
   *[other] { $points } punkti
}. Visa ieskaite: /faculties.
closing-place-changed = ✏️ Rezultāti ir mainījušies, un līdz ar tiem arī tava vieta.
button-follow = Paziņot man par nākamo turnīru
button-unfollow = Tomēr nerakstīt
follow-on = Es tev uzrakstīšu vienu reizi, kad tiks izsludināts nākamais turnīrs.
follow-off = Par nākamo turnīru es tev nerakstīšu.
follow-news = Tu lūdzi paziņot par nākamo turnīru. Te tas ir; vairāk nerakstīšu, ja vien nepieteiksies.
playoff-began = 🔥 <b>Izslēgšanas spēles ir sākušās.</b> Pretiniekus rāda /bracket.
final-began = 🔥 <b>Sākas fināls, pie { $table }. galda:</b> { $pair }.
your-diploma = Tavs diploms. Apsveicam!

## Boards

standings-title =
    <b>Tabulas</b>{ $advance ->
        [0] {""}
        [1] {" "}· tālāk tiek uzvarētājs
       *[other] {" "}· tālāk tiek { $advance } labākie
    }
    Sp: spēles, { $format ->
        [swiss] B: Buholca koeficients
       *[other] ±: { $unit ->
            [sets] setu
           *[discs] kauliņu
        } starpība
    }, P: punkti
standings-group = <b>{ stage-group }</b>
# Three short headings: matches played, disc difference, points.
standings-columns = { $format ->
    [swiss] Sp B P
   *[other] Sp ± P
}
standings-column-credit = K
standings-credit = K: kompensācija, kas ieskaitīta punktos. { $rule }
standings-through = Tālāk tiek: { $names }
standings-withdrew = Izstājās: { $names }
standings-disqualified = Diskvalificēti: { $names }
standings-struck = Rezultāti svītroti: { $names }
standings-deciders = Dalītās vietas noteiks izšķirošajās spēlēs.
standings-no-such-group = Tādas apakšgrupas nav. Ir šīs: { $groups }. Lai redzētu vienu, sūti, piemēram, <code>/standings A</code>.

bracket-title = <b>Izslēgšanas spēles</b>
bracket-seat = { $format ->
    [swiss] { $place }. vieta
   *[other] { $group }{ $place }
}
bracket-winner-of = { $number }. spēles uzvarētājs
bracket-loser-of = { $number }. spēles zaudētājs
bracket-nobody = neviens

faculties-title = <b>Fakultāšu ieskaite</b>
faculties-title-so-far = <b>Fakultāšu ieskaite šobrīd</b>
faculties-row = { $place }. <b>{ $faculty }</b>: { $points }
faculties-none = Punktu vēl nav: tie būs pēc pirmajām spēlēm.
faculties-not-kept = Šajā turnīrā fakultāšu ieskaites nav.
faculties-rule = Rīkotāju noteikums: katrai fakultātei ieskaita { $best ->
    [1] labāko rezultātu
    [one] { $best } labāko rezultātu
   *[other] { $best } labākos rezultātus
}. Skati /rules_fakultates.

tables-title = 🎱 <b>Pie galdiem</b>
tables-row = <b>{ $table }. galds</b>: { $what }
tables-match = { $match }
tables-free = brīvs
tables-closed = slēgts
tables-next = <b>Gatavojas</b>
tables-progress = Izspēlētas spēles: { $done } no { $total }.
tables-forecast = Aptuvenais beigu laiks: { $when }.
tables-paused = ⏸ Pārtraukums: iesāktās spēles drīkst pabeigt, jaunas netiek izsauktas.
tables-resumed = ▶️ Spēles turpinās.
tables-finished = 🏆 <b>Visas spēles ir beigušās</b>
