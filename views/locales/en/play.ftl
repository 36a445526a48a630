## The timetable

last-call = ⏰ <b>Last call:</b> applications close at { $when }. Players so far: { $count }.
applications-closed = Applications have closed, with { $count ->
    [one] { $count } player
   *[other] { $count } players
}. First matches: { $when }.
settings-changed = 📣 <b>The organisers have made a change</b>
called-off = 📣 <b>{ $name }</b> has been cancelled by the organisers.
announcement =
    📣 <b>From the organisers</b>
    { $text }

## The draw

draw-moved = The draw has moved to { $until }, and check-in runs until then. First calls at { $starts }.
draw-opening = 🎱 <b>{ $name } is open!</b>
draw-redrawn = 🔁 <b>The draw was made again:</b> { $reason }
draw-taken-back = ↩️ <b>The organisers have taken the draw back.</b> It no longer stands.
draw-taken-back-group = ↩️ <b>The organisers have taken the draw back.</b> It no longer stands. The next draw is at { $when }, from a new seed whose hash is behind the button.
draw-format = { $format ->
    [groups] { $count } players in { $groups ->
        [one] one group
       *[other] { $groups } groups
    }. Playoff places in each: { $advance }.
   *[other] { $count } players. { format-name }.
}
draw-adjusted = The planned format was adjusted to the turnout and the time.
draw-verify = Anyone can repeat the draw from this seed: see /rules_draw.
draw-your-group = 🎲 { $format ->
    [groups] You are in <b>Group { $group }</b>.
   *[other] <b>Everyone plays everyone.</b>
} You play { $sets ->
    [1] one set
   *[other] a match of { $sets } sets
} against each of:
draw-your-format = 🎲 You are in the draw: <b>{ format-name }</b>.
draw-your-opponent = { $stage }: you play <b>{ $opponent }</b>.
draw-your-bye = You have a bye in this round, which counts as a win.
draw-bye = • { $who }: a bye
draw-how-it-goes = { $format ->
    [knockout] Winners move on, and losers are out.
   *[other] { $scoring }; { $advance ->
        [0] the table gives the places
        [one] the group's winner goes to the playoff
       *[other] the top { $advance } go to the playoff
    }.
} Stay near, with the sound on: I will call you to your table.
round-paired = 🎲 <b>{ stage-swiss }</b> is paired.
round-later = You join from the next round that is paired, with no points yet.
round-paired-again = 🎲 Round { $round } is being paired again. Those whose match changes are told.
pair-again-confirm = <b>Pair round { $round } again?</b> It was paired before this change, and would now come out otherwise. It has no result yet, but play has begun: matches that get other players are stopped.
button-pair-again = Yes, pair it again
button-round-stands = No, it stands
rounds-ran-out = The Swiss ends after round { $played } of { $planned }: those who are left cannot be paired again without two of them meeting twice.

## Calls

table = Table { $table }
call =
    🎱 Go to <b>Table { $table }</b> now.
    You play <b>{ $opponent }</b> ({ $stage }).
call-again =
    🔔 <b>Table { $table }</b> is waiting for both players. If you are not there, come now.
    You play <b>{ $opponent }</b> ({ $stage }).
call-moved =
    ➡️ Your match has moved to <b>Table { $table }</b>.
    You play <b>{ $opponent }</b> ({ $stage }).
call-replay = 🔁 Replay against <b>{ $opponent }</b> on Table { $table } ({ $stage }): change sides, and play the set again.
first-stroke-yours = You have the first stroke.
first-stroke-theirs = { $opponent } has the first stroke.
call-sets = { $play ->
    [all] Play all { $sets } sets
   *[until_decided] Up to { $sets } sets
}; the first stroke alternates.
warning-next = ⏳ Get ready: you are up next, against <b>{ $opponent }</b>. The call comes when a table is free.
forewarning = ⏳ { $stage }: you play the { $takes ->
    [loser] loser
   *[winner] winner
} of <b>Table { $table }</b> ({ $pair }). Stay near.
forewarning-group = ⏳ { $stage }: your opponent comes from Group { $group }, which is finishing now. Stay near.
call-put-back = ✋ <b>Stop playing:</b> your match against { $opponent } is off the table for now. I will call you again.
call-displaced = ✋ <b>Stop playing:</b> your call to Table { $table } came too early. Your match against { $opponent } is first in the queue, and I will call you again.
call-reseated = Your match against <b>{ $opponent }</b> ({ $stage }) is on <b>Table { $table }</b> again.
friendlies-offered = { $count ->
    [1] Table { $tables } is
   *[other] Tables { $tables } are
} free for friendly games: the tournament has no more matches for { $count ->
    [1] it
   *[other] them
}.
friendlies-ended = Sorry, things have changed: { $count ->
    [1] Table { $tables } is
   *[other] Tables { $tables } are
} no longer free for friendly games.
button-i-lost = I lost
report-lost-to = { $stage }: you lost to <b>{ $winner }</b>.
report-ask-discs = How many discs did you have left? Your tap enters the result.
report-ask-score = What was the score, your sets first? Your tap enters the result.
report-saved = ✅ Entered. { $result }.
report-for-winner = { $loser } entered this result, and it counts. { $result }.
report-differs = Yours differs, and only a referee can change a result.
report-ask-referee = If that is wrong, tell a referee.
button-dispute = Wrong? Send it to a referee
report-sent = Sent to the referees: please tell one of them what is wrong. Until they change it, it counts. { $result }.
report-upheld = A referee has checked this result, and it stands. { $result }.

## Results

outcome-played = { $winner } beat { $loser }{ $discs ->
    [0] {""}
    [one] {" "}({ $discs } disc left)
   *[other] {" "}({ $discs } discs left)
}
outcome-sets = { $winner } beat { $loser } { $score }
outcome-gave-up = { $result } ({ $player } gave up at { $score })
outcome-drawn = { $match }: a draw, { $score }
outcome-no-show = { $winner } wins; { $loser } did not play
outcome-unopposed = { $winner } wins with no opponent
outcome-nobody = { $match }: nobody came

receipt = { $stage }: { $result }.
receipt-corrected = ✏️ Corrected. { $stage }: { $result }.
receipt-walkover = Walkover. { $stage }: { $result }.
receipt-removed = ✏️ This result was taken back, so the match has none for now. { $result }.
walkover-taken-back = ↩️ A player is back, so the walkover no longer stands, and this match will be played: { $match }.
points-now = Your points have changed: you have { $total } in all.
group-reopened = ✏️ { stage-group } is not decided after all, since a result has changed. I will write when it is.
receipt-final-won = 🎉 You have won the final against { $opponent }!
receipt-points = You get { $points ->
    [one] { $points } point
   *[other] { $points } points
}, and have { $total } in all.
receipt-next-stage = Next for you: <b>{ $stage }</b>.
receipt-out = That was your last match. Thank you for playing!
void = ✏️ { $match } no longer stands, since an earlier result, the field or the plan has changed. /me shows what is next for you.
void-ended = ✏️ { $match } no longer stands, since an earlier result has changed.
void-running = ✋ <b>Stop playing:</b> { $match } no longer stands, since an earlier result or the field has changed. /me shows what is next for you.
void-round = ✋ <b>Stop playing:</b> { $match } no longer stands. An earlier result or the field has changed, so the round is paired again.
deciders-needed = { stage-group } has ended in a tie that only a decider can settle. Stay near: I will call you.
group-decided = <b>{ $format ->
    [swiss] The Swiss rounds are over.
   *[other] Group { $group } is decided.
}</b> Your place: { $place }, with { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
group-through = 🎉 You play on! Next for you: <b>{ $stage }</b>.
group-third = 🥉 That gives you third place in the tournament.
group-out = You are not in the playoff. Thank you for playing!
tie-decided-by = Level on points; decided by { $criterion }.
credit-rule = A dropped match counts as level: both players get a credit of { $level }.
parting = { $winner } and { $loser } shared a place, and were parted for the prize by { $step }.
parting-in-category = { $winner } and { $loser } share a place, and were parted for the prize in “{ $category }” by { $step }.
parted-by-wins = wins less losses
parted-by-difference = the difference in discs or sets
parted-by-lot = the lot
no-medal-missed_playoff = No medal goes with this place, since a playoff match was missed.
no-medal-never_played = No medal goes with this place, since it takes a match that was played.
no-medal-nothing_won = No medal goes with this place: at an early end, it takes a match that was won or drawn at the table.

podium-title = 🏆 <b>{ $name }: the winners</b>
podium-corrected = ✏️ <b>{ $name }: the winners, after a correction</b>
podium-voided = ✏️ The results have changed, so the podium that was announced, and its diplomas, no longer stand. /standings shows how things are.
categories-corrected = ✏️ <b>{ $name }: the categories' winners, after a correction</b>
category-place-voided = ✏️ After a correction, the place that was announced for you in your category, and its diploma, no longer stand.
podium-empty = not awarded
podium-thanks = Thank you all for playing!
closing-champion = 🏆 <b>Congratulations: you are the champion!</b>
closing-record = Won: { $won }{ $drawn ->
    [0] {""}
   *[other] , drawn: { $drawn }
}, lost: { $lost }.
closing-faculty = 🎓 Best faculty: <b>{ $faculties }</b>, with { $points ->
    [one] { $points } point
   *[other] { $points } points
}. /faculties has the table.
closing-place-changed = ✏️ The results have changed, and so has your place.
button-follow = Tell me of the next tournament
button-unfollow = Do not write after all
follow-on = I will write to you once, when the next tournament is announced.
follow-off = I will not write to you about the next tournament.
follow-news = You asked to hear of the next tournament. Here it is; I will not write again unless you apply.
playoff-began = 🔥 <b>The playoff has begun.</b> /bracket shows who meets whom.
final-began = 🔥 <b>The final begins, on Table { $table }:</b> { $pair }.
your-diploma = Your diploma. Congratulations!

## Boards

standings-title =
    <b>Standings</b>{ $advance ->
        [0] {""}
       *[other] {" "}· top { $advance } through
    }
    P: played, { $format ->
        [swiss] B: Buchholz
       *[other] ±: { $unit ->
            [sets] set
           *[discs] disc
        } difference
    }
standings-group = <b>{ stage-group }</b>
# Three short headings: matches played, disc difference, points.
standings-columns = { $format ->
    [swiss] P B Pts
   *[other] P ± Pts
}
standings-column-credit = Cr
standings-credit = Cr: credit, which Pts include. { $rule }
standings-through = Through: { $names }
standings-withdrew = Withdrew: { $names }
standings-disqualified = Disqualified: { $names }
standings-struck = Results struck: { $names }
standings-deciders = Deciders will settle the shared places.
standings-no-such-group = There is no such group. The groups are { $groups }; for one of them, send for example <code>/standings A</code>.

bracket-title = <b>{ $format ->
    [knockout] Knock-out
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
tables-progress = Matches done: { $done } of { $total }.
tables-forecast = Expected finish: about { $when }.
tables-paused = ⏸ Play is paused: running matches may finish, but no new ones are called.
tables-resumed = ▶️ Play goes on.
tables-finished = 🏆 <b>All matches are over</b>
