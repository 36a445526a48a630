receipt = { $stage }: { $result }.
receipt-corrected = ✏️ Corrected. { $stage }: { $result }.
receipt-walkover = Walkover. { $stage }: { $result }.
receipt-replaced = ✏️ This result was taken back. { $result }.
receipt-removed = ✏️ This result was taken back, so the match has none for now. { $result }.
walkover-taken-back = ↩️ A player is back, so the walkover no longer stands: { $match }.
points-now = Your points have changed: you have { $total } in all.
group-reopened = ✏️ { stage-group } is not decided after all, since a result has changed. I will write when it is.
receipt-final-won = 🎉 You have won the final against { $opponent }!
receipt-points = You get { $points ->
    [one] { $points } point
   *[other] { $points } points
}, and have { $total } in all.
receipt-next-stage = Next for you: <b>{ $stage }</b>.
receipt-out = That was your last match. Thank you for playing!
void = ✏️ { $match } no longer stands. /me shows what is next for you.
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
group-out = You are not in the playoff.{ $played ->
    [0] {""}
   *[other] {" "}Thank you for playing!
}

result-which-table = <b>At which table?</b>
result-none-running = { $unit ->
    [sets] No match is running. To enter one that was not called, type both players and the sets: <code>/result 12 7 3:1</code>.
   *[discs] No match is running. To enter one that was not called, type for example <code>/result 12 7 3</code>: player 12 beat player 7, who had 3 discs left.
}
result-who-won = <b>Who won?</b>
result-ask-discs =
    { $stage }: <b>{ $winner }</b> won.
    How many discs did { $loser } have left?
result-ask-score =
    { $stage }: <b>{ $winner }</b> won.
    What was the score against { $loser }?
button-gave-up = { $who } gave up
result-ask-gave-up =
    { $stage }: <b>{ $player }</b> gave up.
    What was the score then, with the sets of { $opponent } first?
result-who-gave-up = If someone gave up at { $score }, tap who.
result-ask-draw = { $match }: <b>a draw</b>. Tap the score to enter it.
button-draw = Draw
button-not-counted = Not counted
button-more-discs = 9 or more
result-saved = ✅ { $result }.
result-corrected = ✅ Corrected. { $result }.
result-restored = ↩️ Your correction is taken back. { $result }.
result-removed = ↩️ Taken back: { $result }. The match has no result now: enter the right one, or it will be called again.
result-removed-dropped = ↩️ Taken back: { $result }. The match is dropped, since its stage has ended.
result-back-on-table = ↩️ Taken back: { $result }. The match is on Table { $table } again.
result-left-to-walkover = ↩️ Taken back. A player has left since, so this stands until you /correct it. { $result }.
button-still-playing = They are still playing on Table { $table }
reseat-confirm = Put { $match } back on Table { $table }?
reseat-displaces = { $match } is then stopped, and goes first in the queue.
done-reseated = Back on Table { $table }: { $match }.
result-confirm = Enter this result? <b>{ $result }</b>.
button-enter = Yes, enter it
result-take-back = Take this back? <b>{ $result }</b>.
result-would-be-no-show = ⚠ A player has left since, so the match would count as their no-show, which can cost a medal. To change only the result, use /correct.
result-names-one = Together, those words name one player: { $names }. A result needs two.
result-or-two = If you did mean two players, tap their match.
result-table-now = Now on Table { $table }: { $match }.
button-undo = Undo
button-next-result = Next result
result-already = Already entered by { $referee } at { $when }. { $result }.
result-by-walkover = Already decided without play. { $result }.
result-same = Yours agrees, so nothing has changed.
result-differs = Yours differs: <b>{ $result }</b>. Correct it?
button-correct = Yes, correct it
button-keep = Keep the first
result-maybe-repeat = Is yours that result again, or their next match? <b>{ $result }</b>.
button-yes-stage = It is the new match: { $stage }
button-repeat = It was a repeat
result-which-pair = Those names fit more than one player. Tap the match that you mean.
result-number-or-discs = I read { $number } as player { $loser }, but { $winner } is at a table with someone else. Is that what you mean?
button-running = No, show the tables
result-too-vague = I cannot tell which match you mean. Use the players' numbers (see /players), or send /result alone and tap.
button-pair-won = { $one } beat { $other }
button-pair-corrected = { $one } beat { $other }
button-pair-absent = { $one } absent against { $other }
button-pair-both_absent = { $one } and { $other } both absent
usage-result = { $unit ->
    [sets] Name both players, then the sets, the first one's first: <code>/{ $command } 12 7 3:1</code>. Or send /{ $command } alone and tap.
   *[discs] Name the winner, then the loser, and if counted the loser's discs: <code>/{ $command } 12 7 3</code>. Or send /{ $command } alone and tap.
}
usage-no-show = Name who is absent, then the opponent: <code>/noshow 12 7</code>. Add “both” if neither came. Or send /noshow alone and tap.
no-show-who = <b>Who did not come?</b>
no-show-confirm = Give <b>{ $player }</b> a no-show? { $opponent } then wins the match.
button-no-show-confirm = Yes, no-show
button-no-show-both = Neither came
button-absent = { $name } did not come
correct-none = There is no result to correct yet.
correct-which = <b>Which result is wrong?</b> These are the latest. For an older one, add a name or number: <code>/correct 12</code>.
correct-which-meeting = <b>They have met more than once. Which match?</b>
correct-ask-winner = <b>Who really won?</b>
button-not-played = Not played yet
fall-title = ⚠ <b>This would void { $count ->
    [one] one later match
   *[other] { $count } later matches
}:</b>
fall-running = { $match }, now on Table { $table }
fall-no-show = { $match }, entered as a no-show
fall-ends-tournament = ⚠ <b>This would end the tournament,</b> since no match would be left on a table.
fall-for-good = An undo would not bring a voided result back.
fall-question = Any match that is still needed would be played afresh. Go ahead?
fall-question-ended = With the early end, nothing would be played again, and the places would follow from the rest. Go ahead?

desk-which-result = <b>Which result is wrong?</b> The latest come first.
button-uphold = It stands

withdraw-after-no-shows = <b>{ $player }</b> has missed more than one match, and may have left.

refused-bad_score = This match has up to { $sets } sets, so its score can be: { $scores }. Type it after the players, the first one's sets first.
refused-one_set = This match is one set, so it has no score in sets. Name the winner first, and if counted add the loser's discs: <code>/result 12 7 3</code>.
refused-same_result = { $match } already has that result, so nothing has changed.
refused-not_played = { $match } has no result to change. Enter one with /result.
refused-bad_discs = The loser has 1 to { $limit } discs left. Leave the number out if nobody counted.
refused-nothing_to_undo = There is nothing to undo: only your own last result can be, and only once. /correct changes any result.

log-Reseated = put back on Table { $table }: { $match }
log-ResultEntered = entered { $result }
log-ResultCorrected = corrected to { $result }
log-ResultRemoved = took back { $result }

staff-command-result = Enter a result, or type: WINNER LOSER
staff-command-noshow = Give a no-show, or type: ABSENT OPPONENT
staff-command-undo = Take back my last result
staff-command-correct = Correct any result
seat-passed-on = <b>{ $player }</b> goes to the playoff in place of { $old }.
seat-tell-aloud = 📢 { $player } has no Telegram: tell them aloud, before they go home.
receipt-out-absent = That puts you out of the tournament. If you are here, tell a referee at once.
result-both-out = Both are out of the tournament.
