podium-empty = not awarded

standings-title =
    <b>Standings</b>{ $advance ->
        [0] {""}
       *[other] {" "}· top { $advance } through
    }
standings-group = <b>{ stage-group }</b>
# Three short headings: matches played, disc difference, points.
standings-columns = { $format ->
    [swiss] P B Pts
   *[other] P ± Pts
}
standings-column-credit = Cr
standings-credit = Cr: credit for dropped matches, included in Pts. { $rule }
standings-through = Through: { $names }
standings-withdrew = Withdrew: { $names }
standings-disqualified = Disqualified: { $names }
standings-struck = Results struck: { $names }
standings-deciders = Deciders will settle the shared places.
standings-no-such-group = There is no such group. The groups are { $groups }; for one of them, send for example <code>/standings A</code>.
bracket-title = <b>{ $format ->
    [knockout] Knock-out
    [double_elimination] Double elimination
   *[other] Playoff
}</b>
bracket-seat = { $format ->
    [swiss] place { $place }
   *[other] { $group }{ $place }
}
bracket-winner-of = winner of { $number }
bracket-loser-of = loser of { $number }
bracket-nobody = nobody
faculties-title = <b>Faculties</b>
faculties-title-so-far = <b>Faculties, so far</b>
faculties-row = { $place }. <b>{ $faculty }</b>: { $points }
faculties-none = No points yet: they come with the first matches.
faculties-not-kept = This tournament has no faculty table.
faculties-rule = A house rule: each faculty's { $best ->
    [one] best player counts
   *[other] best { $best } players count
}. See /rules_faculties.
tables-title = 🎱 <b>At the tables</b>
tables-row = <b>Table { $table }</b>: { $what }
tables-match = { $match }
tables-free = free
tables-closed = closed
tables-next = <b>Next</b>
tables-next-if-time = <b>Next, if time allows</b>
tables-progress = Matches done: { $done } of { $total }.
tables-forecast = Expected finish: about { $when }.
tables-paused = ⏸ Play is paused: running matches may finish, but no new ones are called.
tables-finished = 🏆 <b>Play is over</b>

command-tables = Who plays where, and who is next
command-standings = Standings
command-bracket = The playoff
command-faculties = Points for the faculties
standings-legend = { $has_played ->
    [no] {""}
   *[yes] P: played,{" "}
}{ $format ->
    [swiss] B: Buchholz, the opponents' points. At the end, it parts those with equal Pts.
   *[other] ±: { $unit ->
        [sets] set
       *[discs] disc
    } difference
}
standings-place = { $place }
standings-decided-by = { $count ->
    [one] Place { $places }
   *[other] Places { $places }
}: decided by { $criterion }.
faculties-tie = On equal points, the faculty whose best player went further is ahead.
