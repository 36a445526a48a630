## Each says why, and what to do instead.

refused-no_tournament = Turnīra vēl nav. Ienāc vēlāk; organizators to var izveidot ar /new.
refused-cancelled = Šis turnīrs ir atcelts.
refused-finished = Turnīrs ir beidzies. Rezultātus rāda /bracket, un tiesnesis tos vēl var labot ar /correct.
refused-unfinished = Turnīrs “{ $name }” vēl nav beidzies. Maini to ar /settings vai vispirms turpat atcel.
refused-not_finished = Diplomi būs gatavi, kad beigsies fināls un spēle par 3. vietu.
refused-no_podium = Rezultātu attēls būs gatavs, kad būs zināmi sacensību uzvarētāji.
refused-fixed_by_draw = “{ $setting }” pēc izlozes mainīt nevar. Līdz pirmajam izsaukumam ar /draw var izlozēt citā formātā vai izlozi atsaukt.
refused-fixed_by_results = Iestatījumu “{ $setting }” vairs nevar mainīt: tas jau ir noteicis vietas kādā apakšgrupā.
refused-fixed_by_start = Iestatījumu “{ $setting }” nevar mainīt, jo spēles ir sākušās. Izsaukumus var apturēt ar /pause.
refused-faculty_in_use = { $faculty } nevar izņemt, kamēr tai ir dalībnieki. Tā vietā nospied “Pārdēvēt vai apvienot”.
refused-cap_below_accepted = Jau piešķirto vietu skaits ir { $count }, tāpēc mazāku iestatīt nevar.

refused-applications_closed = Pieteikšanās ir beigusies (termiņš: { $when }). Ja tomēr gribi spēlēt, jautā tiesnesim uz vietas.
refused-already_applied = Tev jau ir pieteikums: { $player }. /me parāda, kas tev tālāk.
refused-application_rejected = Organizatori tavu pieteikumu noraidīja. Ja tā ir kļūda, lūdzu, sazinies ar viņiem (/info).
refused-student_id_taken = Šis apliecības numurs jau ir citā pieteikumā. Pārbaudi, vai tajā nav kļūdas; ja numurs ir pareizs, sazinies ar organizatoriem (/info).
refused-unknown_faculty = Tādas fakultātes sarakstā nav. Ir šīs: { $faculties }.
refused-too_many_players = Dalībnieku būtu par daudz: turnīrā to drīkst būt ne vairāk kā { $limit }.
refused-not_applied = Tev nav pieteikuma. Sūti /apply vai, ja pieteikšanās ir beigusies, jautā tiesnesim.
refused-unknown_player = Spēlētāju “{ $query }” neatradu. Vārdus un numurus rāda /players.
refused-already_linked = { $player }: Telegram konts jau ir piesaistīts.
refused-not_taking_part = { $player } turnīrā nepiedalās. Tiesnesis to var mainīt: /players.
refused-not_withdrawn = { $player } jau piedalās turnīrā.
refused-not_leaving = { $player } negaida izstāšanos, tāpēc nekas nav mainīts.
refused-being_erased = { $player } lūdza dzēst savus datus, un to nevar atsaukt.
refused-faculty_fixed = Pēc izlozes tavus rezultātus ieskaita fakultātei, tāpēc to var mainīt tikai organizatori. Lūdzu, jautā viņiem (/info).
refused-not_linked = { $player } jau ir bez Telegram konta.
refused-same_entry = Tas ir tas pats pieteikums ({ $player }). Izvēlies otru.

refused-no_check_in = Šajā turnīrā reģistrācijas nav: izlozē piedalās visi, kam ir vieta. Vienkārši atnāc.
refused-check_in_not_open = Reģistrācija vēl nav sākusies. Sākums: { $when }.
refused-check_in_closed = Reģistrācija ir beigusies, un izloze ir notikusi. Ej pie tiesneša: kavētāji var pievienoties līdz izslēgšanas spēļu sākumam.
refused-check_in_needs_code = Lai reģistrētos, noskenē QR kodu pie tiesnešu galda vai palūdz turpat tiesnesim.
refused-already_checked_in = { $player }: ierašanās jau ir reģistrēta.
refused-not_checked_in = { $player }: ierašanās nav reģistrēta.

refused-not_drawn = Izloze vēl nav notikusi. Laikus rāda /info, bet dalībniekus /players.
refused-already_drawn = Izloze jau ir notikusi. Tiesnesis vēl var pievienot kavētāju (/add) vai izņemt spēlētāju (/withdraw).
refused-too_few_players = Izlozei vajag divus dalībniekus, bet ir { $count }. Vispirms reģistrē spēlētājus vai pievieno tos ar /add.
refused-play_has_begun = Spēles ir sākušās, tāpēc izloze paliek spēkā. Tiesnesis vēl var pievienot kavētāju (/add) vai izņemt spēlētāju (/withdraw).
refused-playoff_has_begun = Izslēgšanas spēles ir sākušās, tāpēc pievienoties vairs nevar.
refused-no_group_open = Visas apakšgrupas ir pilnas vai jau izspēlētas, tāpēc pievienoties vairs nevar.
refused-no_opponent_free = Visi, ar kuriem kavētājs varētu spēlēt, jau ir izsaukti, tāpēc pievienoties vairs nevar.
refused-no_round_left = Pēdējā kārta jau ir salozēta, tāpēc pievienoties vairs nevar.
refused-bad_score = Šajā spēlē ir līdz { $sets } setiem, tāpēc rezultāts var būt: { $scores }. Raksti to aiz spēlētājiem, sākot ar pirmā spēlētāja setiem.
refused-one_set = Šajā spēlē ir viens sets, tāpēc rezultāta setos nav. Vispirms nosauc uzvarētāju un, ja saskaitīti, pievieno zaudētāja kauliņus: <code>/result 12 7 3</code>.
refused-cut_not_fair = Šo saīsinājumu vairs nevar izmantot, jo spēles ir tikušas tālāk. /shorten parāda, ko vēl var.
refused-nothing_played = Vēl nav izspēlēta neviena spēle, tāpēc vietas nevar noteikt. Turnīru var atcelt ar /settings.
refused-no_playoff = Šajā turnīrā nav izslēgšanas spēļu: vietas nosaka tabula. Skati /standings.

refused-same_player = Abas reizes sanāk { $player }. Norādi divus dažādus spēlētājus.
refused-no_such_match = { $player } un { $opponent } savā starpā nespēlē. Pārbaudi numurus vai sūti tikai /result un izvēlies.
refused-match_changed = Šajā spēlē tagad ir citi spēlētāji. Pašreizējo stāvokli rāda /desk vai /me.
refused-already_played = Spēlei { $match } jau ir šāds rezultāts, tāpēc nekas nav mainīts.
refused-not_played = Spēlei { $match } nav rezultāta, ko mainīt. Ievadi to ar /result.
refused-not_running = Spēle { $match } pašlaik nenotiek.
refused-bad_discs = Zaudētājam atlikušo kauliņu skaits ir no 1 līdz { $limit }. Ja neviens neskaitīja, skaitli neraksti.
refused-nothing_to_undo = Nav ko atsaukt: atsaukt var tikai savu pēdējo rezultātu un tikai vienreiz. Jebkuru rezultātu var labot ar /correct.
refused-unknown_table = Galdu numuri ir no 1 līdz { $limit }.
refused-table_busy = { $table }. galds nav brīvs. Izvēlies citu.
refused-table_already_open = { $table }. galds jau ir atvērts.
refused-table_already_closed = { $table }. galds jau ir slēgts.
refused-already_paused = Spēles jau ir apturētas. Atsākt var ar /resume.
refused-not_paused = Spēles nav apturētas.
refused-stepped_out_before = Pārtraukumu var paņemt tikai reizi vakarā. Ja vajag vairāk laika, jautā tiesnesim.
refused-needed_at_table = Pašlaik nav citas spēles, ko likt pie tava galda. Ja nevari atnākt, pasaki tiesnesim.
refused-match_under_way = Tavai spēlei jau būtu jānotiek. Ja vajag pārtraukumu, jautā tiesnesim.

refused-last_organiser = Pēdējo organizatoru noņemt nevar. Vispirms uzaicini citu ar /staff.
refused-already_staff = Tev šīs tiesības jau ir, tāpēc saite palika neizmantota. Nodod to cilvēkam, kam tā domāta.
refused-referees_only = To var darīt tikai tiesneši. Palūdz kādam pie tiesnešu galda.
refused-organisers_only = To var darīt tikai organizatori. Palūdz kādam no viņiem.
refused-anonymous = Kamēr raksti grupas vārdā, es nezinu, kas tu esi. Izslēdz “Remain anonymous” un sūti vēlreiz.
refused-invitation_spent = Šī saite jau ir izmantota vai vairs nav derīga. Palūdz jaunu.
refused-stale_button = Šī poga ir novecojusi. Sūti komandu vēlreiz.
refused-question_closed = Šis jautājums ir slēgts: uz to jau atbildēts, vai to aizstāja jaunāks.
