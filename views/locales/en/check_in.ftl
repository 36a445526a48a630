key-check-in = ✅ I am here
check-in-nudge = ⏰ You have not checked in yet.
check-in-needed = Only those who check in can play.

entry-checked-in = A referee has checked you in.
entry-check-in-undone = A referee has taken your check-in back.
entry-latecomer = { $format ->
    [groups] { $player } has joined Group { $group }
   *[other] { $player } has joined the tournament
}, so you have one more match{ $plan ->
    [clock] , if time allows.
   *[full] {"."}
}

missing-title = { $count ->
    [0] <b>Nobody is missing.</b>
   *[other] <b>Missing: { $count }.</b> Tap a name to check them in.
}
missing-unknown = This tournament has no check-in, so I do not know who is here.
check-in-done = ✅ Checked in: { $player }.
check-in-undone = Check-in taken back: { $player }.
button-undo-check-in = Undo: { $name }
join-confirm = The draw was made without <b>{ $player }</b>. { $format ->
    [knockout] Put them in the bracket? Someone who has not been called yet gets one more match
    [double_elimination] Put them in the bracket? Someone who has not been called yet gets one more match
    [swiss] Pair them from the next round on? They start with no points
    [round_robin] Let them play? Everyone gets one more match
   *[groups] Put them in Group { $group }? Everyone in it gets one more match
}, and that cannot be undone.
button-join = Yes, they play

refused-no_check_in = This tournament has no check-in: everyone with a place is drawn. Just come.
refused-check_in_not_open = Check-in is not open yet. It opens: { $when }.
refused-check_in_closed = Check-in has closed, and the draw is made. Ask a referee: latecomers can often still join.
refused-check_in_needs_code = To check in, scan the QR code at the referees' desk, or ask a referee there.
refused-not_checked_in = { $player } is not checked in.

log-CheckInUndone = took back the check-in of { $player }

command-checkin = I am at the venue
staff-command-checkin = Who is missing; check someone in
