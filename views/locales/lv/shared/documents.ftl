places-at-early-end = { $format ->
    [knockout] Vietas nosaka sasniegtā kārta.
    [double_elimination] Pirmie ir spēlētāji bez zaudējumiem, ja vien nav izstājušies. Tālāk vietas nosaka sasniegtā kārta, un fināla uzvarētājs ir priekšā tā zaudētājam.
    [groups] Atkritušās apakšgrupu spēles skaitās neizšķirtas. Vietas nosaka sasniegtā izslēgšanas kārta, ja tās ir sākušās, un tas, cik punktu spēlētājam apakšgrupā ir virs neizšķirta līmeņa.
   *[other] Atkritušās spēles skaitās neizšķirtas, un vietas nosaka tabula{ $advance ->
        [0] {""}
       *[other] , bet pirms tās sasniegtā izslēgšanas kārta
    }.
}

## Plain text, for PDF, XLSX, CSV and the bracket's picture

doc-overline = { $audience ->
    [club] Novusa turnīrs
   *[students] Studentu novusa turnīrs
}
doc-chief-referee = Galvenais tiesnesis
doc-for-organisers = Organizatoru vārdā
doc-nobody = neviens
doc-font-note = [U+…] ir tādas rakstzīmes Unikoda numurs, kuras nav šī dokumenta fontos.

## File names, in ASCII

doc-file-diplomas = diplomi
doc-file-diploma = diploms
doc-file-protocol = protokols
doc-file-results = rezultati
doc-file-players = dalibnieki
doc-file-bracket = izslegsanas-speles
doc-file-apply-poster = plakats-pieteiksanas
doc-file-check-in-poster = plakats-registracija

# What Excel expects between a CSV file's fields where this language is spoken.
doc-csv-separator = ;

## Diplomas. The wording leaves the name in the nominative.

doc-diploma = Diploms
doc-diploma-awarded = apbalvojumu saņem
doc-diploma-faculty = pārstāvot { $faculty }
doc-diploma-merit = { $place ->
    [1] par izcīnīto pirmo vietu
    [2] par izcīnīto otro vietu
   *[3] par izcīnīto trešo vietu
}
doc-diploma-in-category = { $merit } kategorijā “{ $category }”

## Posters

doc-poster-apply = Nāc spēlēt!
doc-poster-apply-how = Noskenē kodu un piesakies lietotnē Telegram. Tas aizņem minūti.
doc-poster-form-how = Noskenē kodu un aizpildi anketu. Tas aizņem minūti.
doc-poster-no-telegram = Nav Telegram?
doc-poster-when = Kad
doc-poster-where = Kur
doc-poster-deadline = Pieteikšanās termiņš
doc-poster-prizes = Balvas
doc-poster-contact = Jautājumi
doc-poster-check-in = Reģistrējies šeit
doc-poster-check-in-how = Noskenē kodu un lietotnē Telegram nospied “Start”.
doc-poster-check-in-label = Reģistrācija
doc-poster-check-in-times = Sākas { $opens }, beidzas { $closes }
doc-poster-draw = Izloze
doc-poster-start = Pirmās spēles
doc-poster-no-phone = Nav telefona?
doc-poster-ask-referee = Tevi reģistrēs tiesnesis

## The bracket

doc-bracket-bye = brīva kārta
doc-bracket-loser = pusfināla zaudētājs
doc-bracket-table = { $table }. galds
doc-bracket-seats = { $format ->
    [swiss] { $group }1 ir pirmais, kas tiek tālāk no Šveices sistēmas kārtām.
   *[other] { $group }1 ir pirmais, kas tiek tālāk no { $group } apakšgrupas.
}
doc-bracket-struck = Pārsvītrotais spēlētājs uz spēli neieradās.
doc-bracket-cut = Lai varētu salasīt, attēls sākas ar labāko { $places } kārtu. Visas spēles ir uzskaitītas protokolā.

## The public results

doc-results = Rezultāti
doc-results-state = { $phase ->
    [finished] Galīgie rezultāti.
    [cancelled] Sacensības tika atceltas.
   *[other] Rezultāti nav galīgi. Sagatavots: { $time }.
}
doc-results-next = Nākamās vietas
doc-results-ended-early = Sacensības tika beigtas priekšlaikus.

## The protocol

doc-protocol = Sacensību protokols
doc-check-in-list = Reģistrācijas saraksts
doc-protocol-footer = Satur studentu apliecību numurus: nepublicēt
doc-state = { $phase ->
    [finished] Galīgie rezultāti. Sagatavots: { $time }.
    [cancelled] Turnīrs ir atcelts. Sagatavots: { $time }.
   *[other] Nav galīgs. Sagatavots: { $time }. Tukšās ailes var aizpildīt ar roku.
}
doc-format = { $format ->
    [groups] Spēlētāji: { $players }. Apakšgrupas: { $groups }. Uz izslēgšanas spēlēm no katras apakšgrupas: { $advance }.
   *[other] Spēlētāji: { $players }. Izspēle: { format-name }.
}
doc-ended-early = Organizatori turnīru pabeidza pirms laika; atkritušās spēles: { $unplayed }.
doc-organisers = Organizatori: { $organisers }

## Sections. Each title also names a sheet, so it has at most 31 characters.

doc-places = Izcīnītās vietas
doc-faculties = Fakultāšu ieskaite
doc-categories = Kategorijas
doc-groups = { $format ->
    [groups] Apakšgrupas
   *[other] Turnīra tabula
}
doc-playoff = { $format ->
    [double_elimination] Divu mīnusu sistēma
   *[other] Izslēgšanas spēles
}
doc-players = Dalībnieki
doc-participants = Dalībnieki pa fakultātēm
doc-seeds = Izloze un lozes

doc-column-number = Nr.
doc-column-name = Vārds, uzvārds
doc-column-overall-place = Vieta kopvērtējumā
doc-column-status = Statuss
doc-column-present = Ieradās
doc-column-group = Apakšgrupa
doc-column-points = Punkti
doc-column-credit = Kompensācija
doc-column-discs = { $unit ->
    [sets] Seti
   *[discs] Kauliņi
}
doc-column-score = Seti vai kauliņi
doc-column-sets = Seti
doc-columns-swiss = Buh. Berg. Prog.
doc-bye-mark = brīvs
doc-column-place = Vieta
doc-column-final-place = Gala vieta
doc-column-scorers = Kas guva punktus
doc-column-match = Spēle
doc-column-stage = Kārta
doc-column-player = Spēlētājs
doc-column-opponent = Pretinieks
doc-column-winner = Uzvarētājs
doc-column-discs-left = Atlikušie kauliņi
doc-column-drawn = Izlozē
doc-column-played = Aizvadīja vismaz vienu spēli
doc-no-faculty = Bez fakultātes
doc-total = Kopā
doc-category-winners = kategorijas uzvarētāji
doc-column-what = Ieraksts
doc-column-value = Vērtība

doc-status = { $status ->
    [playing] izlozē
    [played] spēlēja
    [did_not_play] nespēlēja
    [absent] bez reģistrācijas
    [withdrawn] izstājās
    [taken_back] pieteikums atsaukts
    [disqualified] diskvalifikācija
    [checked_in] reģistrējās
    [waiting_list] gaida rindā
    [rejected] noraidīts
   *[accepted] pieņemts
}
doc-check-in-lead = Pieņemti pieteikumi: { $count }. Tukšās rindas ir tiem, kas piesakās uz vietas.
doc-waiting-list = Gaidīšanas saraksts

doc-places-lead = { $format ->
    [groups] Vienas izslēgšanas kārtas zaudētāji dala vietu, un aiz viņiem ir tie, kas uz šo kārtu neieradās. Tālāk ir tie, kas izslēgšanas spēlēs netika; viņi dala vietas pēc vietas apakšgrupā.
   *[other] Vieta ir par vienu lielāka nekā priekšā esošo spēlētāju skaits. Vienas izslēgšanas kārtas zaudētāji vietu dala.
}
doc-places-by-table = Vietas ir tās pašas, kas turnīra tabulā.
doc-categories-lead = Katras kategorijas trīs labākie pēc vietas kopvērtējumā no tiem, kas spēlēja un { $format ->
    [double_elimination] nebeidza ar izlaistu spēli
   *[other] neizlaida izslēgšanas spēli
}.
doc-faculties-lead = Rīkotāju noteikums, nevis oficiāla Rektora kausa formula. Punkti par 1.–4. vietu: { $places }; { $format ->
    [groups] par zaudētu ceturtdaļfinālu: { $quarter }; par zaudējumu agrākā izslēgšanas kārtā: { $playoff }
   *[other] par 5.–8. vietu: { $quarter }; par 9.–16. vietu: { $playoff }
}; pārējiem, kas spēlēja: { $played }. Fakultātes ieskaitē ir tās labākie spēlētāji, ne vairāk kā { $best }. Ja punkti ir vienādi, izšķir augstākā vieta.
doc-faculties-so-far = Šie ir līdz šim gūtie punkti.

doc-not-played-mark = b/s
doc-dropped-mark = atkrita
doc-groups-lead = { $format ->
    [swiss] Rindā ir spēlētāja punkti katrā kārtā un sīkā drukā pretinieka numurs{ $unit ->
        [sets] {" "}un seti
       *[discs] {" "}un kauliņi, ja tie tika saskaitīti
    }. { $scoring }; brīvu kārtu ieskaita kā uzvaru. Ja punkti ir vienādi, izšķir Buholca, Bergera un progresīvais koeficients, tad loze.
   *[other] Rindā ir spēlētāja punkti pret pretinieku, kura numurs ir ailes galvā. { $scoring }. { $unit ->
        [sets] Mazie skaitļi ir seti, un “Seti” ir to starpība.
       *[discs] Mazais skaitlis ir zaudētājam atlikušie kauliņi, ja tie tika saskaitīti, un “Kauliņi” ir to summa.
    }
} “b/s” (bez spēles) nozīmē, ka spēle nenotika.
doc-note-tie = Vienāds punktu skaits ({ $points }), vietu noteica { $criterion }: { $names }.
doc-note-tie-disqualified = Tikpat punktu ({ $points }) ieguva arī { $player }, tāpēc salīdzināšanu sāka, ieskaitot arī šī dalībnieka spēles.
doc-note-decider = Izšķirošā spēle: { $result }.
doc-note-no-show = Neieradās: { $player }, pret nr. { $numbers }.
doc-note-withdrew = { $when ->
    [during_group] { $format ->
        [groups] Izstājās apakšgrupas spēļu laikā un tālāk netiek
       *[other] Izstājās
    }: { $player }.
    [during_playoff] Izstājās izslēgšanas spēļu laikā: { $player }.
   *[before_playoff] Izstājās pēc apakšgrupas spēlēm: { $player }.
}
doc-note-qualified = Uz izslēgšanas spēlēm: { $seats }.
doc-note-to-play = Vēl jāizspēlē (pirmā sitiena tiesības ir pārī pirmajam): { $pairs }.
doc-note-deciders-to-play = Vēl jāizspēlē izšķirošās spēles: { $pairs }.
doc-note-missed = Uz { $number }. spēli neieradās: { $names }.
doc-winner-of = { $number }. spēles uzvarētājs
doc-loser-of = { $number }. spēles zaudētājs

doc-seeds-lead = Līdz ar turnīru tika izveidotas divas slepenas nejaušas sēklas un publicēti to SHA-256 nospiedumi. Ja sēkla atbilst savam nospiedumam, tā vēlāk nav mainīta. Tas nepierāda, ka servera īpašnieks to nevarēja izlasīt.
doc-draw-commitment = Izloze: nospiedums
doc-draw-seed = Izloze: sēkla
doc-lots-commitment = Lozes: nospiedums
doc-lots-seed = Lozes: sēkla
doc-still-secret = vēl nav atklāta
doc-seeds-draw = Lai atkārtotu izlozi, spēlētāji jāsakārto pēc teksta SĒKLA:draw:{ $number }:NUMURS SHA-256 vērtības{ $format ->
    [knockout] ; šādā secībā tos izsēj: pirmais spēlē ar pēdējo, un brīvās kārtas ir pirmajiem.
    [double_elimination] ; šādā secībā tos izsēj: pirmais spēlē ar pēdējo, un brīvās kārtas ir pirmajiem.
    [swiss] ; pirmajā kārtā pirmais spēlē ar otro, trešais ar ceturto un tā tālāk.
    [round_robin] ; šī secība nosaka spēļu kārtību un pirmos sitienus.
   *[groups] {" "}un pēc kārtas jāsadala apakšgrupās (8.4).
}
doc-seeds-latecomers = Pievienojās pēc izlozes: { $names }.
doc-seeds-lots = Lozē augstāk ir tas, kuram teksta SĒKLA:lot:NUMURS SHA-256 vērtība ir mazāka.
doc-bracket-continued = { $title }, turpinājums
doc-bracket-listed = Pirms labāko { $places } kārtas redzami tikai pāri, kam vēl jāspēlē. Visas spēles ir uzskaitītas protokolā.
doc-column-division = Turnīrs
