## Every phase

foyer-title = Novuss
foyer-finish = Beigas ap
foyer-stale = Nav savienojuma: redzams stāvoklis plkst. { $time }. Savienojas no jauna…
foyer-no-tournament = Turnīrs vēl nav izsludināts
foyer-cancelled = Turnīrs ir atcelts

## Before play

foyer-applications-open = Pieteikšanās ir atvērta
foyer-applications-closed = Pieteikšanās ir beigusies
foyer-check-in-open = Notiek reģistrācija
foyer-check-in-at-desk = Lai reģistrētos, noskenē kodu pie tiesnešu galda.
foyer-check-in-guests = Nav Telegram? Lai reģistrētos, nosauc savu vārdu pie tiesnešu galda.
foyer-apply-guests = Nav Telegram? Piesakies šeit: { $url }
foyer-drawn = { $format ->
    [groups] Izloze ir notikusi. Atrodi savu apakšgrupu!
   *[other] Izloze ir notikusi!
}
foyer-scan-to-apply = Noskenē un piesakies
foyer-scan-to-check-in = Noskenē un reģistrējies
foyer-until-deadline = Līdz pieteikšanās beigām
foyer-until-check-in = Līdz reģistrācijas sākumam
foyer-until-draw = Līdz izlozei
foyer-until-start = Līdz spēļu sākumam
foyer-any-moment = Kuru katru brīdi
foyer-draw-postponed = Izloze ir atlikta
foyer-days = { $count ->
    [one] diena
   *[other] dienas
}
foyer-hours = { $count ->
    [one] stunda
   *[other] stundas
}
foyer-minutes = { $count ->
    [one] minūte
   *[other] minūtes
}
foyer-step-deadline = Pieteikšanās beigas
foyer-step-check-in = Reģistrācijas sākums
foyer-step-draw = Izloze
foyer-step-start = Spēļu sākums
foyer-entered = { $count ->
    [one] { $count } dalībnieks
   *[other] { $count } dalībnieki
}
foyer-checked-in = Reģistrējušies { $count } no { $total }

## Tables

foyer-tables = Tagad spēlē
foyer-first-calls = Pirmie izsaukumi
foyer-first-stroke = pirmais sitiens
foyer-table-free = Brīvs
foyer-table-closed = Slēgts
foyer-just-called = Pie galda!
foyer-called-again = Izsaukti vēlreiz!
foyer-playing-for = { $minutes } min
foyer-up-next = Gatavojas
foyer-next-if-time = Gatavojas, ja pietiks laika
foyer-ending = Pēdējās spēles.
foyer-ending-detail = Līdz ar tām turnīrs beigsies.
foyer-paused = Pārtraukums.
foyer-paused-detail = Iesāktās spēles drīkst pabeigt, jaunas netiek izsauktas.

## Boards

foyer-groups = { $format ->
    [groups] Apakšgrupas
   *[other] Tabula
}
foyer-advance = { $count ->
    [one] tālāk tiek uzvarētājs
   *[other] tālāk tiek { $count } labākie
}
foyer-played = Sp.
foyer-discs = { $format ->
    [swiss] Buh
   *[other] +/−
}
foyer-points = P.
foyer-decided-by = { $count ->
    [one] { $places } vietu
   *[other] { $places } vietas
} izšķīra { $criterion }
foyer-seat = { $format ->
    [groups] { $group } apakšgrupas { $place }. vieta
   *[other] { $place }. vieta
}
foyer-bye = { $player }: { $round }. kārtā brīvs
foyer-nobody = Neviena
foyer-at-table = { $table }. galds
foyer-faculties = Fakultātes
foyer-house-rule = punkti pēc rīkotāju noteikumiem

## A player's own page

foyer-find = Atrodi savu vārdu
foyer-find-hint = Redzēsi savu galdu, nākamo pretinieku un rezultātus.
foyer-find-nobody = Tāda vārda sarakstā nav. Jautā tiesnesim.
foyer-follow = Tavas spēles tavā telefonā
foyer-everyone = Visi galdi un tabulas
foyer-player-number = nr. { $number }
foyer-player-unknown = Spēlētāja ar tādu numuru nav
foyer-player-results = Tavi rezultāti
foyer-player-first-call = Pirmā spēle tev būs pie <b>{ $table }. galda</b>, pretī būs <b>{ $opponent }</b> ({ $stage }).
foyer-player-accepted = Tev ir vieta turnīrā. Kad jābūt klāt: { $when }. Kur: { $venue }.
foyer-player-check-in = Reģistrējies pie tiesnešu galda: { $opens } – { $closes }. Kur: { $venue }.
foyer-player-has-place = Tev ir vieta turnīrā.
foyer-player-waiting = Tu esi gaidīšanas saraksta { $place }. vietā.
foyer-player-checked-in = ✅ Tava ierašanās ir reģistrēta. Izloze: { $when }.
foyer-player-left = Tu turnīrā vairs nepiedalies.

## The end

foyer-finished = Apsveicam!
foyer-not-awarded = Nav piešķirta
foyer-places = Izcīnītās vietas
