tables-resumed = ▶️ Play goes on.

button-resume = Resume play

finish-confirm = <b>End the tournament now?</b> { $unplayed ->
    [one] One match
   *[other] { $unplayed } matches
} will not be played{ $running ->
    [0] {""}
   *[other] , and play stops at every table
}. The winners would be:
finish-how = A medal takes a match that was won or drawn at the table. Diplomas follow. /resume takes it back.
button-finish-confirm = Yes, end it now
button-finish-after = End after the running { $running ->
    [one] match
   *[other] matches
}
end-awaited = ⏱ <b>The tournament ends when the running matches are over.</b> No new ones are called.
end-awaited-note = ⏱ But the tournament is ending: no further match is called unless an organiser sends /resume.
end-awaited-back = /resume takes that back.
finish-done = ✅ The tournament is over. /resume takes that back.
ended-early = ⏱ <b>The organisers have ended the tournament early.</b> Unplayed matches are dropped, and the places follow from what was played.
match-dropped = ✋ <b>Stop playing:</b> { $match } will not count.
unfinish-confirm = Take the early end back, and play on? The winners and diplomas that were announced no longer stand. The seed of the lots is public by now.
button-unfinish = Yes, play on
end-called-off = ▶️ <b>The tournament goes on after all.</b> /me shows what is next for you.
end-taken-back = ▶️ <b>The tournament goes on after all,</b> so the places that were announced no longer stand. /me shows what is next for you.

refused-nothing_played = No match has been played yet, so there is nothing to place the players by. To call the tournament off, use /settings.
refused-not_ended_early = There is no early end to take back, so nothing has changed.
refused-already_paused = Play is already paused. /resume goes on.
refused-not_paused = Play is not paused.
refused-organisers_only = Only organisers can do that. Please ask one of them.

log-EndedEarly = ended the tournament early
log-EndAwaited = chose to end the tournament after the running matches
log-EndCalledOff = chose to play on after all
log-EndTakenBack = took the early end back
log-Paused = paused play
log-Resumed = resumed play

staff-command-pause = Stop calling matches
staff-command-resume = Call matches again
staff-command-finish = End the tournament now, with winners
refused-end_awaited = That cannot be done now: the tournament ends when the running matches are over. An organiser can take that back with /resume.
refused-no_need_to_leave = Nobody needs to withdraw now: no further match is called, and whoever goes home keeps their place. A match that is on a table still needs its result.
winners-would-be = The winners would be:
winners-would-fall = ⚠ Play would go on, and places that were announced would be open again.
