cut-ends-it = Nothing would be left to play, so the tournament ends at once, with these winners:
overrun = ⚠ At this pace, play ends at about { $finish }{ $is_late ->
    [yes] , after the hall closes at { $closes }
   *[no] . That leaves too little to spare before the hall closes at { $closes }
}. Another table would help (/table), or more time (/settings).
cuts-which = Tap a cut to see what it does.
cuts-first-is-enough = The first button is the mildest way to end in time. Tap it to see what it does.
cuts-first-is-quickest = No cut is sure to be enough. The first button ends soonest, and play still decides the winners.
cuts-none = Nothing is left to shorten. Play can go on, and /finish names the winners at any time.
cut-clock = { $format ->
    [swiss] Only the rounds that fit
   *[other] Only the matches that fit
}
clock-rule = { $format ->
    [swiss] A new round is paired only if the tournament would still end in time.
    [round_robin] Matches are called for as long as they end in time, and after that only to keep the table fair. The rest are dropped.
   *[other] Group matches are called for as long as the playoff would still end in time, and after that only to keep a group fair. The rest are dropped, and the playoff is played in full.
}
clock-yours = { $count ->
    [one] This may drop your match against { $names }.
   *[other] This may drop your last matches. You have still to play { $names }.
}
cut-confirm = Change the plan to <b>{ $cut }</b>? Everyone whom it touches is told{ $is_final ->
    [yes] , and it cannot be undone.
   *[no] {"."}
}
cut-is-revocable = /shorten takes it back, until something has been dropped.
cut-not-enough = { $is_late ->
    [yes] ⚠ That is after the hall closes, at { $closes }.
   *[no] ⚠ That leaves little to spare before the hall closes, at { $closes }.
}
button-play-on = Play on as planned
button-clock-back = Play all of it after all
clock-back-confirm = Play the whole plan after all, whatever the time? The players are told.
button-clock-back-confirm = Yes, play all of it
clock-taken-back = ▶️ Nothing will be dropped for time after all.
matches-dropped = ⏱ <b>There is no time for all the { $format ->
    [round_robin] matches
   *[other] group matches
}:</b> { $count } { $count ->
    [one] is
   *[other] are
} dropped.
matches-dropped-yours = ⏱ Time is up, so you will not play { $names }.
rounds-dropped = ⏱ <b>Round { $last } is the last</b> of the { $planned } that were planned: there is no time for another.
button-add-round = One more round
add-round-confirm = Play one more round, so <b>{ $rounds } in all</b>? Everyone is told.
button-add-round-confirm = Yes, add a round
round-added = ➕ There will be one more round: <b>{ $rounds } in all</b>.
doc-matches-dropped = Matches dropped for lack of time: { $count }

overrun-over = ✅ Play should now end in time, at about { $finish }.
cut-sets = { $stage ->
    [final] The final
    [playoff] Playoff matches before the final
   *[first_stage] { $format ->
        [groups] Group matches
        [swiss] Matches of the Swiss rounds
       *[other] Matches
    }
}: { $sets ->
    [one] one set
   *[other] { $sets } sets
}
button-cut = { $cut }, until { $finish }
cut-drops = These had qualified, and would lose that seat: { $names }.
button-cut-confirm = Yes, shorten it
cut-done = ✅ The plan is shortened, and those whom it touches are told.
shortened = ⏱ <b>Time is short, so the organisers have shortened the plan.</b> It is now: { $cut }.
button-finish = End the tournament now

refused-cut_not_fair = That cut is no longer possible, since play has moved on. /shorten shows what is.
refused-clock_has_cut = Something has already been dropped for time, so that cut stands.
refused-no_round_to_add = That round can no longer be added. /shorten shows what is possible.
refused-match_dropped = { $match } was dropped for time, and counts as level. It can get no result.

log-Shortened = shortened the tournament: { $cut }
log-ClockTakenBack = took back the cut by the clock
log-MatchesDropped = dropped the matches for which there was no time
log-RoundsDropped = made round { $last } the last of { $planned }, for lack of time
log-RoundAdded = added round { $rounds }

staff-command-shorten = Cut the plan, to end in time
cut-second-final = No second final
cut-ends-a-field = One field would have nothing left to play, and so have its winners at once:
clock-cost = At this pace, it drops <b>about { $count } of the { $waiting }</b> { $format ->
    [round_robin] matches
   *[other] group matches
} that have not begun.
