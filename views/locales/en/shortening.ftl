cut-ends-it = Nothing would be left to play, so the tournament ends at once, with these winners:

overrun = ⚠ As things stand, play ends at about { $finish }, and the hall closes at { $closes }. Another table would help (/table), or more time (/settings).
overrun-over = ✅ Play should now end in time, at about { $finish }.
cuts-which = These cuts are still fair. Tap one to see what it does.
cuts-none = No cut is fair any more, as what could be shortened has begun or is as short as it goes.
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
cut-confirm = Change the plan to <b>{ $cut }</b>? Everyone whom it touches is told, and it cannot be undone.
cut-drops = These had qualified, and would lose that seat: { $names }.
cut-not-enough = ⚠ That is after the hall closes, at { $closes }.
button-cut-confirm = Yes, shorten it
cut-done = ✅ The plan is shortened, and those whom it touches are told.
shortened = ⏱ <b>Time is short, so the organisers have shortened the plan.</b> It is now: { $cut }.
button-finish = End the tournament now

refused-cut_not_fair = That cut is no longer possible, since play has moved on. /shorten shows what is.

log-Shortened = shortened the tournament: { $cut }

staff-command-shorten = Cut the plan, to end in time
