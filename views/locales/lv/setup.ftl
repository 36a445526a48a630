settings-changed = 📣 <b>Organizatori ziņo par izmaiņām</b>
called-off = 📣 <b>{ $name }</b>: organizatori turnīru ir atcēluši.

## Settings: their names, the questions for them, and their values

setting-name = Nosaukums
setting-venue = Vieta
setting-timezone = Laika josla
setting-language = Valoda
setting-applications_close = Pieteikšanās beigas
setting-check_in_opens = Reģistrācija no
setting-draw_at = Izloze
setting-starts_at = Pirmās spēles
setting-hall_closes = Zāli slēdz
setting-organisers = Organizatori
setting-contact = Kontakti
setting-prizes = Balvas
setting-fee = Dalības maksa
setting-season = Sezona
setting-regulation_url = Nolikuma saite
setting-form_url = Tīmekļa anketa
setting-off_until_the_day = Bots izslēgts līdz turnīram
setting-tables = Galdi
setting-faculties = Fakultātes
setting-faculty_aliases = Fakultāšu rakstības varianti
setting-chat = Grupas čats
setting-topic = Tēma
setting-format = Formāts
setting-sets = Seti
setting-scoring = Punktu skaitīšana
setting-categories = Kategorijas
setting-play_apart = Atsevišķs turnīrs
setting-ask_student_id = Prasīt studenta apliecību
setting-seeding = Izsēšana
setting-players_report = Kas ievada rezultātus
setting-max_players = Vietu skaits
setting-tie_break = Ja viss vienāds
setting-check_in_by_code = Reģistrēt tikai ar QR
setting-match_minutes = Minūtes setam
setting-keep_student_ids_days = Apl. nr. glabā (dienas)
setting-faculty_points = Fakultāšu punkti
setting-ask-name = Kā sauc turnīru? Ieraksti nosaukumu.
setting-ask-venue = Kur tas notiks? Ieraksti vietu.
setting-ask-timezone = Ieraksti laika joslu, piemēram, Europe/Riga.
setting-ask-language = Kādā valodā rakstīt grupas čatā un dokumentos?
setting-ask-applications_close = Līdz kuram laikam var pieteikties? Ieraksti datumu (tad līdz šīs dienas beigām) vai datumu un laiku.
setting-ask-check_in_opens = Kad sākas reģistrācija? Ieraksti laiku, piemēram, 16:00. Ja reģistrācijas nav, izlozē piedalās visi, kas pieteikušies.
setting-ask-draw_at = Kad beidzas reģistrācija un notiek izloze? Ieraksti laiku, piemēram, 16:20.
setting-ask-starts_at = Kad ir pirmās spēles? Ieraksti datumu, piemēram, 26. marts vai 26.03.2027 16:30. Reģistrāciju un izlozi pieskaņošu.
setting-ask-hall_closes = Cikos zāle jāatbrīvo? Ieraksti laiku, piemēram, 21:00, un es izvēlēšos formātu, ko līdz tam var izspēlēt.
setting-ask-organisers = Kas turnīru organizē? Ieraksti tā, kā tas jāredz dalībniekiem.
setting-ask-contact = Kam dalībnieki var jautāt? Ieraksti @lietotājvārdu, tālruņa numuru vai adresi.
setting-ask-prizes = Kādas būs balvas? Ieraksti vienā rindā.
setting-ask-fee = Kāda ir dalības maksa? Izvēlies vai ieraksti tā, kā to redzēs spēlētāji. Pēc tam varēsi atzīmēt, kurš ir samaksājis; naudu es neiekasēju.
setting-ask-regulation_url = Ieraksti saiti uz nolikumu; tai jāsākas ar https://
setting-ask-form_url = Ieraksti saiti uz pieteikšanās anketu; tai jāsākas ar https://
setting-ask-off_until_the_day = Vai līdz turnīra dienai būšu izslēgts? Tad plakāts un paziņojums vedīs tikai uz tīmekļa anketu.
setting-ask-tables = Cik ir galdu? Izvēlies vai ieraksti skaitli.
setting-ask-faculties = Kuras fakultātes piedalās? Ieraksti to saīsinājumus, atdalot ar komatiem.
setting-ask-categories = Kuras kategorijas vērtē atsevišķi? Izvēlies vai ieraksti nosaukumus, atdalot ar komatiem. Katrs savu izvēlēsies piesakoties.
setting-ask-ask_student_id = Vai piesakoties jānorāda studenta apliecības numurs?
setting-ask-seeding = Vai izlozē izsēt stiprākos, lai tie nesatiktos pārāk agri? Reitingu var norādīt tabulas kolonnā vai spēlētāja kartītē.
setting-ask-players_report = Kas ievada rezultātus? Tiesneši un organizatori to var vienmēr. Spēlētāja paša zaudējumu ieskaita uzreiz, bet uzvaru vai neizšķirtu tad, kad pretinieks to apstiprina.
setting-ask-format-kind = Kāds būs formāts? Katrs ar katru var spēlēt, ja dalībnieku nav vairāk par { $most }. “Pēc dalībnieku skaita” nozīmē katrs ar katru, ja to nav vairāk par { $small }, bet citādi Šveices sistēmu.
setting-ask-format-groups = Cik būs apakšgrupu? Izvēlies vai ieraksti skaitli.
setting-ask-format-advance = Cik no katras apakšgrupas tiek uz izslēgšanas spēlēm?
setting-ask-format-rounds = Cik būs kārtu? Izvēlies vai ieraksti skaitli.
setting-ask-format-second_final = Vai būs otrais fināls, ja finālā zaudē spēlētājs, kuram zaudējumu vēl nebija?
setting-ask-format-playoff = Cik labāko tiek uz izslēgšanas spēlēm?
setting-ask-sets-first_stage = Cik setu ir spēlē apakšgrupās, riņķa turnīrā vai Šveices sistēmā? Ar pāra skaitu tā var beigties neizšķirti.
setting-ask-sets-playoff = Cik setu ir izslēgšanas spēlē un spēlē par trešo vietu?
setting-ask-sets-final = Cik setu ir finālā?
setting-ask-scoring = Par ko tabulā dod punktus? Ja punktu dod par katru setu, izspēlē visus setus. Par neierašanos vienmēr ir 0.
setting-ask-sets = Cik setu ir spēlē? Ar pāra skaitu tā var beigties neizšķirti.
setting-ask-max_players = Kāds ir lielākais dalībnieku skaits? Ieraksti skaitli. Pārējie nonāks gaidīšanas sarakstā.
setting-ask-tie_break = Kas izšķir vietu izslēgšanas spēlēs, ja gan punkti, gan kauliņi ir vienādi?
setting-ask-check_in_by_code = Vai dalībnieki paši drīkst reģistrēties tikai ar QR kodu no reģistrācijas plakāta (/export)?
setting-ask-match_minutes = Kas spēlēs? No tā zināšu, cik ilgst sets kopā ar spēlētāju maiņu un ko var paspēt. Minūtes iesācējiem, jauktam sastāvam un klubu spēlētājiem ir tikai minējumi: turnīrā vadīšos pēc īstā tempa. Izvēlies vai ieraksti seta ilgumu minūtēs.
setting-ask-keep_student_ids_days = Cik dienas pēc turnīra izdzēst studentu apliecību numurus?
setting-ask-faculty_points-first = Cik punktu fakultāte saņem par <b>pirmo vietu</b>? Pašlaik: { $now }.
setting-ask-faculty_points-second = Un par <b>otro vietu</b>? Pašlaik: { $now }.
setting-ask-faculty_points-third = Un par <b>trešo vietu</b>? Pašlaik: { $now }.
setting-ask-faculty_points-fourth = Un par <b>ceturto vietu</b>? Pašlaik: { $now }.
setting-ask-faculty_points-quarter_final = Un par <b>zaudētu ceturtdaļfinālu</b> (formātos bez apakšgrupām par 5.–8. vietu)? Pašlaik: { $now }.
setting-ask-faculty_points-playoff = Un par <b>zaudējumu agrākā izslēgšanas kārtā</b> (formātos bez apakšgrupām par 9.–16. vietu)? Pašlaik: { $now }.
setting-ask-faculty_points-played = Un par <b>piedalīšanos</b>? Pašlaik: { $now }.
setting-ask-faculty_points-best_players = <b>Cik spēlētāju</b> fakultātei ieskaita? Pašlaik: { $now }.
setting-ask-season-name = Kā sauc sezonu? Izvēlies vai ieraksti nosaukumu. Turnīrus ar vienu sezonas nosaukumu skaita kopā vienā tabulā.
setting-ask-season-points = Cik punktu dod katra vieta, sākot no pirmās? Izvēlies vai ieraksti, atdalot ar komatiem. Pēdējais skaitlis attiecas uz visām zemākajām vietām.
setting-ask-season-best = Cik labāko posmu ieskaita katram spēlētājam?
setting-ask-play_apart-category = Kura kategorija spēlē savu turnīru pie tiem pašiem galdiem, ja ierodas pietiekami daudz dalībnieku?
setting-ask-play_apart-least = <b>{ $category }</b>: cik dalībnieku vajag vismaz, lai spēlētu atsevišķi?
setting-which-moment = To var saprast dažādi. Kurš variants ir īstais?
value-none = Nav noteikts
value-empty = Nav
value-yes = Jā
value-no = Nē
value-seeding-none = Nav (tikai izloze)
value-seeding-season = Pēc sezonas tabulas
value-seeding-rating = Pēc reitinga
value-format = { $groups ->
    [0] Pēc dalībnieku skaita
    [one] { $groups } apakšgrupa
   *[other] { $groups } apakšgrupas
}, tālāk tiek { $advance }
value-kind-groups = Apakšgrupas un izslēgšanas spēles
value-kind-round_robin = Katrs ar katru
value-kind-knockout = Izslēgšanas turnīrs
value-kind-double_elimination = Divu mīnusu sistēma
value-kind-swiss = Šveices sistēma
value-kind-by_turnout = Pēc dalībnieku skaita: riņķis vai Šveices sistēma
value-rounds = { $rounds ->
    [one] { $rounds } kārta
   *[other] { $rounds } kārtas
}
value-playoff = { $count } labākie tiek uz izslēgšanas spēlēm
value-by-turnout = Pēc dalībnieku skaita un laika
value-no-playoff = Bez izslēgšanas spēlēm
value-as-playoff = Kā izslēgšanas spēlēs
value-sets = { $count } spēlē
value-sets-playoff = { $count } izslēgšanas spēlēs
value-sets-final = { $count } finālā
value-scoring-regulation = 2 par uzvaru, 1 par zaudējumu
value-scoring-match = 2 par uzvaru, 1 par neizšķirtu, 0 par zaudējumu
value-scoring-sets = 1 par katru uzvarētu setu
value-usual-categories = Sievietes, Vīrieši
value-faculty-points = { $first } par 1. vietu, { $second } par 2., { $third } par 3., { $fourth } par 4., { $quarter_final } par ceturtdaļfinālu, { $playoff } par agrāku izslēgšanas kārtu, { $played } par piedalīšanos; katrai fakultātei ieskaita { $best_players ->
    [one] { $best_players } labāko spēlētāju
   *[other] { $best_players } labākos spēlētājus
}
value-tie_break-lot = Loze
value-tie_break-deciders = Izšķirošās spēles
value-staff-only = Tikai tiesneši
value-players-too = Arī spēlētāji
value-minutes = { $minutes }
value-no-deadline = Bez termiņa: līdz izlozei
value-second-final = ar otro finālu, ja vajag
value-apart = { $category }, ja ierodas vismaz { $least }
value-never-apart = Nekad: spēlē kopā ar visiem
value-no-season = Bez sezonas
value-all-stages = Visus
value-season = { $title } ({ $best ->
    [0] ieskaita visus posmus
    [one] ieskaita { $best } labāko posmu
   *[other] ieskaita { $best } labākos posmus
}; punkti par vietām: { $points })
invalid-value = Šī atbilde neder.
invalid-int_parsing = Raksti veselu skaitli ar cipariem.
invalid-moment = Nesapratu šo datumu vai laiku. Raksti, piemēram, 26.03.2027 16:30, 26. marts vai 16:30.
invalid-out_of_order = Tad “{ $earlier }” būtu vēlāk nekā “{ $later }”. Ieraksti citu laiku vai vispirms maini otru. “Pirmās spēles” pārceļ visu pasākumu.
invalid-one_qualifier = Izslēgšanas spēlēm vajag vismaz divus spēlētājus, tāpēc no vienīgās apakšgrupas tālāk jātiek vismaz diviem.
invalid-unknown_zone = Tādas laika joslas nav.
invalid-no_such_category = Kategorijai, kas spēlē atsevišķi, jābūt kategoriju sarakstā.
invalid-repeated_name = Kāds nosaukums ir minēts divreiz.
invalid-playoff_size = Izslēgšanas spēles var būt 2, 4, 8 vai 16 dalībniekiem; 0 nozīmē, ka to nav.
invalid-even_sets = Šai spēlei vajag uzvarētāju, tāpēc setu skaitam jābūt nepāra.
invalid-no_points_for_draw = Ar pāra skaitu setu spēle var beigties neizšķirti, bet nolikumā par to punktu nav. Izvēlies citu punktu skaitīšanu vai nepāra skaitu setu.
invalid-not_a_time = Tas nav datums un laiks.
invalid-no_time_of_day = Trūkst pulksteņa laika.
invalid-no_form = Ja bots līdz turnīra dienai ir izslēgts, spēlētājiem vajag saiti uz tīmekļa anketu.
invalid-odd_year = Gadam jābūt no 2000 līdz 2200.
invalid-clock_change = Tajā naktī groza pulksteņus, tāpēc šis laiks ir divreiz vai nav nemaz. Izvēlies citu.
invalid-greater_than_equal = Jābūt vismaz { $ge }.
invalid-less_than_equal = Drīkst būt ne vairāk kā { $le }.
invalid-string_too_long = Rakstzīmju drīkst būt ne vairāk kā { $max_length }.
invalid-too_long = To drīkst būt ne vairāk kā { $max_length }.
invalid-long-name-in-list = Nosaukumā rakstzīmju drīkst būt ne vairāk kā { $max_length }. Nosaukumus atdali ar komatiem.
invalid-string_pattern_mismatch = Tā nav saite. Saite sākas ar https://, un tajā nav atstarpju.
settings-row = { $setting }: <b>{ $value }</b>
settings-change = { $setting }: { $old } → <b>{ $new }</b>
settings-title = <b>{ $title }</b>
settings-which = Izvēlies, ko mainīt.
settings-saved = ✅ Saglabāts.{ $told ->
    [both] {" "}Paziņoju grupas čatā un spēlētājiem, kuri ir Telegram.
    [players] {" "}Paziņoju spēlētājiem, kuri ir Telegram.
    [group] {" "}Paziņoju grupas čatā.
   *[neither] {""}
}
settings-unchanged = Tā jau bija, tāpēc nekas nav mainīts.
settings-in-the-past = ⚠ Kāds no laikiem jau ir pagājis, tāpēc tam paredzētais notiks uzreiz.
settings-same-clock = Visi pulksteņa laiki paliek tie paši, tikai jaunajā joslā. Pirmās spēles: { $when }.
settings-reopens = Atkal varēs pieteikties.
settings-stays-closed = Pieteikšanās paliek slēgta. Lai to atvērtu, maini “Pieteikšanās beigas”.
settings-draw-stands = Izloze paliek spēkā, tāpēc jauni pieteikumi nebūs iespējami. Lai sāktu no jauna, atsauc to ar /draw.
settings-categories-first = Atsevišķs turnīrs ir vienai kategorijai, tāpēc vispirms vajag kategorijas.
settings-no-season = ⚠ Sezona nav noteikta, tāpēc bez tās nevienu neizsēšu.
turnout-in-groups = Ja dalībnieku ir vairāk par { $most }, spēlē apakšgrupās, tāpēc šis aprēķins der tikai apakšgrupām:
turnout-fits = Līdz zāles slēgšanai var paspēt, ja dalībnieku nav vairāk par aptuveni <b>{ $count }</b>.
turnout-none-fits = ⚠ Līdz zāles slēgšanai var nepaspēt pat divi spēlētāji.
turnout-in-one-field = Tas ir tad, ja neviena kategorija nespēlē atsevišķi. Ja kāda spēlē, beigu laiku rāda /draw.
turnout-too-high = ⚠ <b>Pieteikumu ir vairāk, nekā vakarā var izspēlēt: { $count }.</b>
turnout-remedies = Palīdzētu vairāk galdu, vairāk laika vai ātrāks formāts. Ja vietu skaitu ierobežo, neviens savu vietu nezaudē, bet nākamie nonāk gaidīšanas sarakstā.
button-cap = Ierobežot līdz { $count }
button-cap-as-it-is = Vairāk par esošajiem { $count } neuzņemt
button-club-settings = Maksa, sezona, izsēšana ›
button-players-beginners = Iesācēji: ap { $minutes } min setam
button-players-mixed = Jaukts sastāvs: ap { $minutes } min setam
button-players-club = Klubu spēlētāji: ap { $minutes } min setam
button-more-settings = Vairāk ›
button-keep-the-rest = Pārējo nemainīt
button-rename-faculty = Pārdēvēt vai apvienot
rename-which = Kuru fakultāti pārdēvēt vai pievienot citai?
rename-ask = <b>{ $faculty }</b>: ieraksti jauno nosaukumu vai izvēlies fakultāti, kurai to pievienot.
rename-confirm = Pārdēvēt: { $old } → <b>{ $new }</b>? Tās dalībnieki: { $count }.
rename-confirm-merger = Apvienot: { $old } → <b>{ $new }</b>? Tās dalībnieki ({ $count }) un viņu punkti pāries turp, un to nevarēs atsaukt.
rename-done = ✅ Fakultātes tagad ir šādas: { $faculties }.
button-save = Saglabāt
button-settings = Visi iestatījumi
button-call-off = Atcelt turnīru
call-off-confirm = <b>{ $name }</b>: atcelt pavisam? Visi saņems ziņu, un turnīru vairs nevarēs atjaunot. Ja gribi to tikai pārcelt, atver /settings un maini “Pirmās spēles”.
button-call-off-confirm = Jā, atcelt turnīru
call-off-done = Turnīrs ir atcelts, un visiem ir paziņots. Jaunu var izveidot ar /new.

## /new

new-usual-name = RTU novusa turnīrs
new-which = Kāds būs turnīrs? Studentu vakars notiek pēc nolikuma. Ja ierakstīsi nosaukumu, ar to sāksim { $audience ->
    [club] jaunu kluba turnīru
   *[students] studentu vakaru
}.
button-new-students = Studentu vakars: { $title }
button-new-club = Kluba turnīrs
button-choose-format = Izvēlēties formātu
new-again = Lai rīkotu tādu pašu turnīru kā <b>{ $title }</b> citā dienā, ieraksti tikai datumu.
button-new-again = Kā iepriekš: { $title }
new-ask-day = Kurā dienā? Ieraksti datumu, piemēram, 26. marts. Pirmās spēles būs { $time }, ja neierakstīsi citu laiku.
new-ask-day-and-time = Kad ir pirmās spēles? Ieraksti datumu un laiku, piemēram, 26. marts 10:00.
new-ask-time = Diena: { $day }. Cikos ir pirmās spēles? Izvēlies vai ieraksti laiku.
button-pace-measured = Kā izmērīts iepriekš: { $minutes } min setam
button-pace-as-before = Kā iepriekš: { $minutes } min setam
new-pace-measured = Seta ilgums ir tāds, kāds izmērīts iepriekšējā reizē.
new-locks-results = ⚠ Kad šis būs izveidots, iepriekšējā turnīra (<b>{ $title }</b>) rezultātus vairs nevarēs labot. Tā dokumenti paliks zem /export.
button-change-more = Mainīt ko citu
button-web-form = Tīmekļa anketa un dators turnīra dienā
button-keep-running = Atstāt botu ieslēgtu līdz turnīram
new-web-form = Ja servera nav, līdz turnīra dienai varu būt izslēgts. Tad spēlētāji piesakās tavā tīmekļa anketā, piemēram, Google veidlapā, uz kuru vedīs plakāts un paziņojums. Tajā jāprasa vārds un uzvārds{ $has_faculty ->
    [no] {""}
   *[yes] , fakultāte
}{ $has_student_id ->
    [no] {""}
   *[yes] , studenta apliecības numurs
}{ $has_category ->
    [yes] , kategorija
   *[no] {""}
}.
new-confirm = Izveidot šo turnīru? Vēlāk visu varēsi mainīt ar /settings.
button-create = Izveidot
new-done = ✅ <b>Turnīrs ir izveidots.</b> Vēl atlicis:
new-step-group = Pievieno mani dalībnieku grupai kā administratoru un nosūti tur <code>/here@{ $bot }</code>.
new-step-referees = Uzaicini tiesnešus ar /staff.
new-step-share = Dalies ar šo saiti vai izdrukā plakātu no /export: { $link }
new-step-poster = Izdrukā plakātu no /export. Tas ved uz tavu anketu.
new-step-switch-off = Pēc tam izslēdz mani. Turnīra dienā ieslēdz laikus, pirms nāk spēlētāji, un atsūti man anketas atbilžu tabulu.
new-done-sheet = Ja dalībnieki piesakās arī tīmekļa anketā, atsūti man tās atbilžu tabulu.
button-trial = Vispirms izmēģināt

## Elsewhere

players-may-report = Pēc spēles nospied “Es uzvarēju” vai “Es zaudēju” zem /me vai nākamajiem izsaukumiem. Zaudējumu ieskaita uzreiz, bet uzvaru tad, kad pretinieks to apstiprina.

log-Cancelled = atcēla turnīru

staff-command-settings = Laiks, vieta, galdi un rīkotāju noteikumi
staff-command-new = Izveidot turnīru
