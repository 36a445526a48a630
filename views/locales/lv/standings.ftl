podium-empty = nav piešķirta

standings-title =
    <b>Tabulas</b>{ $advance ->
        [0] {""}
        [1] {" "}· tālāk tiek uzvarētājs
       *[other] {" "}· tālāk tiek { $advance } labākie
    }
standings-group = <b>{ stage-group }</b>
# Three short headings: matches played, disc difference, points.
standings-columns = { $format ->
    [swiss] Sp B P
   *[other] Sp ± P
}
standings-column-credit = K
standings-credit = K: kompensācija par atkritušajām spēlēm, ieskaitīta punktos. { $rule }
standings-through = Tālāk tiek: { $names }
standings-withdrew = Izstājās: { $names }
standings-disqualified = Diskvalificēti: { $names }
standings-struck = Rezultāti svītroti: { $names }
standings-deciders = Dalītās vietas noteiks izšķirošajās spēlēs.
standings-no-such-group = Tādas apakšgrupas nav. Ir šīs: { $groups }. Lai redzētu vienu, sūti, piemēram, <code>/standings A</code>.
bracket-title = <b>{ $format ->
    [double_elimination] Divu mīnusu sistēma
   *[other] Izslēgšanas spēles
}</b>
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
tables-next-if-time = <b>Gatavojas, ja pietiks laika</b>
tables-progress = Izspēlētas spēles: { $done } no { $total }.
tables-forecast = Aptuvenais beigu laiks: { $when }.
tables-paused = ⏸ Pārtraukums: iesāktās spēles drīkst pabeigt, jaunas netiek izsauktas.
tables-finished = 🏆 <b>Spēles ir beigušās</b>

command-tables = Kas kur spēlē un kam jāgatavojas
command-standings = Turnīra tabula
command-bracket = Izslēgšanas spēles
command-faculties = Fakultāšu ieskaite
standings-legend = { $has_played ->
    [no] {""}
   *[yes] Sp: spēles,{" "}
}P: punkti, { $format ->
    [swiss] B: Buholca koeficients jeb pretinieku punkti. Beigās tas izšķir, ja punkti ir vienādi.
   *[other] ±: { $unit ->
        [sets] setu
       *[discs] kauliņu
    } starpība
}
standings-place = { $place }.
standings-decided-by = { $count ->
    [1] { $places } vietu
   *[other] { $places } vietas
} izšķīra { $criterion }.
faculties-tie = Ja punkti ir vienādi, priekšā ir fakultāte, kuras labākais spēlētājs tika tālāk.
