## Every phase

foyer-title = Novuss
foyer-finish = Expected finish
foyer-stale = No connection: this is how things stood at { $time }. Reconnecting…
foyer-no-tournament = No tournament has been announced yet
foyer-cancelled = The tournament is cancelled

## Before play

foyer-applications-open = Applications are open
foyer-applications-closed = Applications are closed
foyer-check-in-open = Check-in is open
foyer-check-in-at-desk = To check in, scan the code at the referees’ desk.
foyer-drawn = { $format ->
    [groups] The draw is made. Find your group!
   *[other] The draw is made!
}
foyer-scan-to-apply = Scan to apply
foyer-scan-to-check-in = Scan to check in
foyer-until-deadline = Applications close in
foyer-until-check-in = Check-in opens in
foyer-until-draw = The draw is in
foyer-until-start = Play starts in
foyer-any-moment = Any moment now
foyer-draw-postponed = The draw is postponed
foyer-days = { $count ->
    [one] day
   *[other] days
}
foyer-hours = { $count ->
    [one] hour
   *[other] hours
}
foyer-minutes = { $count ->
    [one] minute
   *[other] minutes
}
foyer-step-deadline = Applications close
foyer-step-check-in = Check-in opens
foyer-step-draw = Draw
foyer-step-start = Play starts
foyer-entered = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
foyer-checked-in = { $count } of { $total } checked in

## Tables

foyer-tables = Now playing
foyer-first-stroke = first stroke
foyer-table-free = Free
foyer-table-closed = Closed
foyer-just-called = To the table!
foyer-called-again = Called again!
foyer-playing-for = { $minutes } min
foyer-up-next = Up next
foyer-paused = Play is paused.
foyer-paused-detail = Running matches may finish; no new ones are called.

## Boards

foyer-groups = { $format ->
    [groups] Groups
   *[other] Standings
}
foyer-advance = { $count ->
    [one] the winner goes through
   *[other] the top { $count } go through
}
foyer-played = Pl
foyer-discs = { $format ->
    [swiss] Buch
   *[other] +/−
}
foyer-points = Pts
foyer-place = { $place }
foyer-decided-by = { $count ->
    [one] Place { $places }
   *[other] Places { $places }
} decided by { $criterion }
foyer-playoff = Playoff
foyer-seat = { $format ->
    [groups] Group { $group }, place { $place }
   *[other] Place { $place }
}
foyer-bye = { $player } has a bye in round { $round }
foyer-nobody = Nobody
foyer-at-table = Table { $table }
foyer-faculties = Faculties
foyer-house-rule = points by house rule

## The end

foyer-finished = Congratulations!
foyer-not-awarded = Not awarded
foyer-places = Final places
