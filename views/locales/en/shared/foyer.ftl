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
foyer-check-in-guests = No Telegram? Give your name at the referees’ desk to check in.
foyer-apply-guests = No Telegram? Apply at { $url }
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
foyer-first-calls = First calls
foyer-first-stroke = first stroke
foyer-table-free = Free
foyer-table-closed = Closed
foyer-just-called = To the table!
foyer-called-again = Called again!
foyer-playing-for = { $minutes } min
foyer-up-next = Up next
foyer-next-if-time = Next, if time allows
foyer-ending = The last matches.
foyer-ending-detail = The tournament ends when they are over.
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
foyer-decided-by = { $count ->
    [one] Place { $places }
   *[other] Places { $places }
} decided by { $criterion }
foyer-seat = { $format ->
    [groups] Group { $group }, place { $place }
   *[other] Place { $place }
}
foyer-bye = { $player } has a bye in round { $round }
foyer-nobody = Nobody
foyer-at-table = Table { $table }
foyer-faculties = Faculties
foyer-house-rule = points by house rule

## A player's own page

foyer-find = Find your name
foyer-find-hint = See your table, your next opponent and your results.
foyer-find-nobody = No such name is listed. Ask a referee.
foyer-follow = Your matches, on your phone
foyer-everyone = All tables and standings
foyer-player-number = player { $number }
foyer-player-unknown = No player has that number
foyer-player-results = Your results
foyer-player-first-call = Your first match is on <b>Table { $table }</b>, against <b>{ $opponent }</b> ({ $stage }).
foyer-player-accepted = You have a place. Be there by { $when }: { $venue }.
foyer-player-check-in = Check in at the referees’ desk from { $opens } to { $closes }: { $venue }.
foyer-player-has-place = You have a place.
foyer-player-waiting = You are number { $place } on the waiting list.
foyer-player-checked-in = ✅ You are checked in. The draw is at { $when }.
foyer-player-left = You are no longer in the tournament.

## The end

foyer-finished = Congratulations!
foyer-not-awarded = Not awarded
foyer-places = Final places
