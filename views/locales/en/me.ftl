me-title = { $who } · player { $number }
me-accepted = You have a place. Be there by { $when }: { $venue }. I will call you to your table.
me-accepted-check-in = You have a place. Come to { $venue }, and check in from { $opens } to { $closes }; I will remind you.
me-waiting-list = You are number { $place } on the waiting list. I will write if a place comes free.
me-standby = You can come and check in all the same, from { $opens } to { $closes }{ $way ->
    [code] , with the QR code at the venue
   *[key] {""}
}: at the draw, the seats of those who stay away go to those waiting, in order.
me-standby-checked-in = ✅ You are checked in. If a seat is unclaimed at the draw ({ $when }), it goes to those waiting, in order.
me-no-seat = The draw is made, and you did not get a seat from the waiting list. If you are here, ask a referee: latecomers can often still join.
me-check-in-now = <b>Check-in is open until { $closes }.</b> Once you are at the venue ({ $venue }), tap “I am here” below.
me-check-in-by-code = <b>Check-in is open until { $closes }.</b> Scan the QR code at the referees' desk ({ $venue }).
me-checked-in = ✅ You are checked in. The draw is at { $when }, and I will send you what it gives.
me-withdrawn = You are no longer in the tournament. To come back, /apply again.
me-withdrawn-late = You are no longer in the tournament. To come back, ask a referee.
me-not-drawn = The draw was made without you, since you were not checked in. If you are here, ask a referee: latecomers can often still join.
me-starts = First calls at { $when }.
me-at-table = You are on <b>Table { $table }</b> now, against <b>{ $opponent }</b> ({ $stage }).
me-queue = Your next match is number { $place } in the queue: expect the call in { $earliest } to { $latest } minutes.
me-next-opponent = { $certainty ->
    [sure] Next opponent
   *[likely] Likely next opponent
}: <b>{ $opponent }</b> ({ $stage }).
me-away = You are taking a break until { $until }.
me-waiting-for-opponent = Next for you: { $stage }. Your opponent is not known yet.
me-group-matches-done = { $format ->
    [groups] You have no group matches left.
   *[other] You have no matches left in this table.
} { $medium ->
    [page] This page will say how it ends.
   *[chat] I will write when { $format ->
        [groups] the group is
       *[other] its places are
    } decided.
}
me-next-round = You have no more to play in this round. { $medium ->
    [page] Your next opponent will appear here
   *[chat] I will send your next opponent
} when it is complete.
me-no-table-open = Every table is closed just now. { $medium ->
    [page] Play goes on
   *[chat] I will call you
} once the referees open one.
me-over-without = The tournament is over, and you did not play in it. /standings has the results.
me-no-more-matches = You have no more matches.
me-final-place = You finished <b>{ $place }</b>.
prospect-open = You can still reach the playoff.
me-standing = <b>{ stage-group }</b>: place { $place }, with { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
me-still-to-play = Still to play: { $names }.
prospect-through = You are through to the playoff.
prospect-out = You will not reach the playoff.
prospect-needs_wins = { $wins ->
    [0] Just play your remaining matches, and you are through.
    [one] One more win makes sure of the playoff, if you play all your matches.
   *[other] { $wins } more wins make sure of the playoff, if you play all your matches.
}
prospect-needs_help = You can still reach the playoff, but it depends on other results or tie-breaks too.
button-edit = Change my details

button-leave = Leave
button-stay-after-all = I stay after all
me-leaving = You have asked to leave, and are withdrawn once this match is settled.

first-stroke-yours = You have the first stroke.
first-stroke-theirs = { $opponent } has the first stroke.
call-sets = { $play ->
    [all] Play all { $sets } sets
   *[until_decided] Up to { $sets } sets
}; the first stroke alternates.
call-second-final = If { $player } loses, a second final follows.
button-i-lost = I lost

welcome-referee = You are a <b>referee</b>. Open /desk: it shows every table, and a result takes two taps. /help lists the rest.

welcome-first-organiser = You are an <b>organiser</b>. Send /new to make a tournament: it takes a few questions.
welcome-organiser = You are an <b>organiser</b>. /settings changes the tournament, /staff invites referees, and /desk runs the evening. /help lists the rest.

staff-joined = { $name } has opened your link, and is now { $role ->
    [organiser] an organiser
   *[referee] a referee
}.

refused-already_staff = You already have that role, so the link is still unused. Pass it on to the person it is for.

command-me = Where I stand, and what is next for me
command-start = Start over
me-likely-dropped = ⏱ At this pace, there will be no time for your remaining matches at this stage. That is not certain yet, so stay near.
