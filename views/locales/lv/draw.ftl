draw-moved = Izloze ir pārcelta, jaunais laiks: { $until }. Līdz tam turpinās reģistrācija. Pirmie izsaukumi: { $starts }.
draw-opening = 🎱 <b>{ $name }: sākam!</b>
draw-redrawn = 🔁 <b>Izloze notika no jauna:</b> { $reason }
draw-taken-back = ↩️ <b>Organizatori izlozi atsauca.</b> Tā vairs nav spēkā.
draw-taken-back-group = ↩️ <b>Organizatori izlozi atsauca.</b> Tā vairs nav spēkā. Nākamā izloze: { $when }; tai ir jauna sēkla, kuras nospiedums ir zemāk.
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
draw-verify = <b>Godīga izloze.</b> Tās sēkla bija fiksēta jau iepriekš un tagad ir publiska. Ar to izlozi var atkārtot ikviens: skati /rules_izloze.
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
    [double_elimination] Pēc pirmā zaudējuma turpini zaudētāju zarā, pēc otrā izstājies.
   *[other] { $scoring }; { $advance ->
        [0] vietas nosaka tabula
        [1] uz izslēgšanas spēlēm tiek apakšgrupas uzvarētājs
       *[other] uz izslēgšanas spēlēm tiek { $advance } labākie
    }.
} Paliec tuvumā un ieslēdz skaņu: es tevi izsaukšu pie galda.
round-later = Tu spēlēsi no nākamās salozētās kārtas, pagaidām bez punktiem.

draw-for-referees = Izloze ir notikusi; pirmie izsaukumi: { $when }. Atver /desk, lai sekotu galdiem un ievadītu rezultātus.

add-joined = { $format ->
    [groups] { $player } tagad spēlē { $group } apakšgrupā.
   *[other] { $player } tagad piedalās turnīrā.
}

draw-preview = 🎲 <b>Izloze: { $when }.</b> Tā notiks automātiski.
draw-present = Dalībnieki izlozē šobrīd: <b>{ $count }</b>.
draw-if-all-come = Spēlētāji, ja ieradīsies visi: <b>{ $count }</b>.
draw-missing = Vēl bez reģistrācijas ({ $count }): { $names }
draw-standbys = No gaidīšanas saraksta trūkstošo vietā: { $names }
draw-too-few = Izlozei vajag vismaz divus dalībniekus.
draw-planned = <b>Plānots</b>
draw-alternatives = <b>Vai izvēlies citu formātu</b>
matches-each = { $format ->
    [groups] spēles apakšgrupā
    [swiss] { $advance ->
        [0] spēles
       *[other] spēles Šveices sistēmā
    }
   *[other] spēles
} katram: { $matches }
draw-option = { format-name }; { $matches_each }; beigas ap { $finish }
draw-option-tight = ⚠ maza rezerve līdz zāles slēgšanai
draw-nothing-fits = ⚠ Neviens formāts droši nebeigsies līdz { $closes }. Palīdzētu vairāk galdu vai laika (/settings).
draw-option-late = ⚠ pēc zāles slēgšanas
button-format = { format-name }, līdz { $finish }
button-more-time = +{ $minutes } min
button-draw-now = Izlozēt tagad
draw-made = ✅ Izloze ir notikusi; pirmie izsaukumi: { $when }. Līdz pirmajam izsaukumam var izlozēt no jauna vai izlozi atsaukt. Sākot spēles, pirmos izsaukšu uzreiz.
draw-early = ⚠ <b>Izlozēt jau tagad?</b> Plānotais laiks: { $when }.
draw-early-closes = Pieteikšanās termiņš: { $when }. Pieteikšanās beigtos tūlīt, un tie, kas vēl nav pieteikušies, paliktu ārpusē.
draw-early-left-out = Izlozē nebūtu to, kas nav reģistrējušies vai vēl gaida vietu ({ $count }): { $names }
button-draw-early = Jā, izlozēt bez viņiem
button-take-back = Atsaukt izlozi
take-back-confirm = Atsaukt izlozi? Visi saņems ziņu, un nākamajai izlozei būs jauna sēkla.
take-back-reopens = Atkal varēs pieteikties. Termiņš: { $when }.
take-back-draw-as-planned = Izloze tad notiks, kā plānots: { $when }.
take-back-draw-soon = Izlozes laiks ir pagājis, tāpēc nākamā būs pēc { $minutes } min, ja vien to nepārcelsi ar /settings.
button-take-back-confirm = Jā, atsaukt
draw-taken-back-staff = ↩️ Izloze ir atsaukta, un visiem ir paziņots. Nākamā izloze: { $when }.
button-start-now = Sākt spēles tagad
button-redraw = Jauna izloze
draw-started = Spēles ir sākušās. Galdus rāda /desk.
redraw-ask = Kāpēc vajadzīga jauna izloze? Iemeslu redzēs visi. Ieraksti to; rakstzīmju limits: { $limit }.
redraw-confirm = Izlozēt no jauna ar iemeslu “{ $reason }”? Lai to izdarītu, izvēlies formātu.
draw-postponed = ⚠ Izloze nenotika: tai vajag divus dalībniekus, bet ir { $count }. Reģistrē spēlētājus vai pievieno tos ar /add un tad sūti /draw; vai arī maini laikus ar /settings.
draw-adjusted-to = Iestatītais formāts nederēja dalībnieku skaitam vai laikam. Tā vietā: { format-name }.
check-in-extended-away = Kad reģistrācijai bija jābeidzas, es nedarbojos, tāpēc tā ir pagarināta. Reģistrācijas beigas un izloze: { $until }.

log-CheckInExtended = pārcēla izlozi: { $until }
log-PlayStarted = sāka spēles

staff-command-draw = Formāts, papildu laiks, izloze tagad vai no jauna
draw-postponed-too-many = ⚠ Izloze nenotika. { refused-too_many_for_format } Pēc tam sūti /draw.
apart-who = “{ $category }”: { $count }
apart-came = Ieradušies kategorijā { $who }
apart-applied = Pieteikušies kategorijā { $who }
apart-verdict = { $came }. { $verdict ->
   *[apart] Kategorija spēlē atsevišķi.
    [too_few] Atsevišķa turnīra nebūs: tam vajag vismaz { $needed }.
    [ruled_apart] Pēc organizatora lēmuma kategorija spēlē atsevišķi.
    [ruled_together] Pēc organizatora lēmuma kategorija spēlē kopā ar pārējiem.
    [no_opponent] Atsevišķam turnīram tas ir par maz.
    [no_others] Kategorija paliek pamatturnīrā, jo pārējo ir par maz.
}
apart-format = { format-name }; { $matches_each }
button-play-apart = { $category }: tomēr spēlēt atsevišķi
button-play-together = { $category }: spēlēt kopā ar pārējiem
draw-planned-main = <b>Plānots pamatturnīram</b>
draw-your-field = Kategorijai “{ $division }” ir atsevišķs turnīrs ar savām vietām un balvām.
log-ApartRuled = { $plays_apart ->
    [yes] noteica, ka kategorija “{ $category }” spēlē atsevišķi
   *[no] noteica, ka kategorija “{ $category }” spēlē kopā ar pārējiem
}
seeding-outlook = Izsēti { $by ->
    [season] pēc sezonas tabulas
   *[rating] pēc reitinga
}: { $count } no { $players }.
seeding-nobody = { $by ->
    [season] Nevienam no viņiem vēl nav vietas sezonas tabulā, tāpēc visu izšķirs izloze.
   *[rating] ⚠ Nevienam no viņiem nav reitinga, tāpēc visu izšķirs izloze. Atsūti tabulu ar kolonnu “Reitings” vai norādi to spēlētāja kartītē (/players).
}
seeding-published = <b>Izsēti { $by ->
    [season] pēc sezonas tabulas
   *[rating] pēc reitinga
}</b>
seeding-others = Neizsētie, kuru secību noteica izloze: { $count }.
doc-seeding = { $by ->
    [season] Izsēšana pēc sezonas tabulas
   *[rating] Izsēšana pēc reitinga
}
doc-column-seed-rank = Rangs
doc-seeding-recipe = Lai atkārtotu izlozi, spēlētāji jāsakārto pēc teksta SĒKLA:draw:{ $number }:NUMURS SHA-256 vērtības un tad izsētie pēc ranga jāpārceļ uz sākumu. { $format ->
    [groups] Šo secību sadala grozos, kuros ir pa vienam spēlētājam katrai apakšgrupai, katru grozu sakārto pēc teksta SĒKLA:pots:draw:{ $number }:NUMURS SHA-256 vērtības un spēlētājus pēc kārtas sadala apakšgrupās.
    [swiss] Pirmajā kārtā augšējās puses pirmais spēlē ar apakšējās puses pirmo un tā tālāk. Ja skaits ir nepāra, pēdējam ir brīva kārta.
    [round_robin] Šī secība nosaka spēļu kārtību un pirmos sitienus.
   *[knockout] Šādā secībā aizpilda režģi: pirmais spēlē ar pēdējo, un brīvās kārtas ir pirmajiem.
}
