match-first-stroke = { $stage }. First stroke: { $player }.
match-slow-count = Slow play by { $player }: { $count }×
match-hint = Tap the winner, or choose:
button-no-show = No-show
button-call-again = Call again
button-put-back = Put back
button-move = Move
button-replay = Replay (7.21)
button-slow-play = Slow play (7.22)
slow-play-who = <b>Who is playing too slowly?</b>
move-where = Move { $match } to which table?
move-no-table = No other table is free. If this one is broken, close it: the match then gets the next free table.
done-called-again = Called again: { $match }. I will remind you in 3 minutes.
done-put-back = Put back for at least 3 minutes: { $match }.
done-called-now = Called to Table { $table }: { $match }.
done-goes-first = Goes first, once { $paused ->
    [yes] play is resumed
   *[no] a table and both players are free
}: { $match }.
done-moved = Moved to Table { $table }: { $match }.
done-replay = 🔁 <b>Replay:</b> the players change sides, and the other one has the first stroke.
done-slow-play = { $earlier ->
    [0] ⚠ <b>Warn { $player }:</b> strike within 5 seconds. From now on, 30 seconds a stroke.
   *[other] ⛔ <b>{ $player } loses the stroke, and puts up a penalty disc.</b>
}
nudge-missing = Table { $table } was called again 3 minutes ago: { $match }. If someone is still missing, put the match back or give a no-show.
nudge-overlong = Table { $table } has had no result for { $minutes } minutes: { $match }. Is it over?
button-open-match = Open the match

refused-already_called = { $match } is already on Table { $table }.
refused-table_busy = Table { $table } is not free. Choose another.

log-CalledAgain = called again: { $match }
log-Moved = moved to Table { $table }: { $match }
log-BroughtForward = sent to the head of the queue: { $match }
log-Replayed = ordered a replay: { $match }
log-SlowPlayNoted = noted slow play by { $player }
nudge-contested = Table { $table }: the players do not agree on the result of { $match }. Please settle it.
