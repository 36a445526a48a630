button-i-won = I won
report-ask = { $stage }: how did your match against <b>{ $opponent }</b> end?
report-unclear = You can send only your own match’s result, and I cannot be sure that this is it. Please tap instead.
report-no-match = You have no match on a table now. For any other result, ask a referee or the organiser.
report-ending = { $stage }: { $ending ->
    [won] you beat
    [drew] you drew with
   *[lost] you lost to
} <b>{ $opponent }</b>.
report-ask-discs = How many discs did { $ending ->
    [won] your opponent
   *[lost] you
} have left?
report-ask-score = What was the score, your sets first?
report-your-tap = { $ending ->
    [lost] Your tap enters the result.
   *[other] Your tap sends the result to be confirmed.
}
report-saved = ✅ Entered. { $stage }: { $result }.
report-receipt = { $stage }: { $result }.
report-entered-by = { $opponent } entered this result, and it counts.
report-confirmed-by = ✅ { $opponent } confirmed your result, and it counts.
report-nudge = ⏱ Is your match against <b>{ $opponent }</b> over? Table { $table } has no result yet. If you are still playing, go on.
report-nudge-to-confirm = ⏱ Table { $table } is waiting for your answer.

proposal-sent =
    Sent. { $result }.
    It counts once { $opponent } confirms it. If no answer comes, I will ask a referee or the organiser.
proposal-sent-to-referees =
    Sent. { $result }.
    I cannot reach { $opponent }, so it counts once a referee or the organiser enters it. I have asked them to.
proposal-waits = Your result is not confirmed yet. { $result }.
proposal-ask =
    { $player } sent this result. Is it right?
    <b>{ $result }</b>.
button-agree = Confirm
button-disagree = That is wrong
proposal-declined = ⚠ { $opponent } says that the result you sent is wrong, so it does not count. { $result }.
proposal-you-declined = You did not confirm this, so it does not count, and I have told { $player }. { $result }.
proposal-you-differ = ⚠ Your result differs from the one that { $player } sent, so neither counts. Theirs was: { $result }.
proposal-try-again = Agree on the result, and send it again. If none comes in a few minutes, I will ask a referee or the organiser.
proposal-unconfirmed =
    Table { $table }: { $player } sent this result, and { $opponent } has not confirmed it. Enter it?
    <b>{ $result }</b>.
desk-proposals = <b>Not confirmed yet</b>
desk-proposal = { $result } · sent by { $player }
desk-agreed = { $result } · sent by { $player }, confirmed by { $opponent }
button-enter-proposal = Enter it for Table { $table }

report-differs = Yours differs, and only a referee can change a result.
report-ask-referee = If that is wrong, tell a referee.
button-dispute = Wrong? Send it to a referee
report-sent = Sent to the referees: please tell one of them what is wrong. Until they change it, it counts. { $result }.
report-upheld = A referee has checked this result, and it stands. { $result }.

report-disputed = ⚠ <b>{ $player }</b> says that this result is wrong.
button-correct-it = Correct it

refused-no_reports = Only referees enter results now. Please tell one at the desk.
refused-only_own_match = You can send only the result of your own match, played to its end. For anything else, ask a referee.
refused-proposal_replaced = That result no longer waits for your answer. /me shows how things stand.
refused-report_replaced = That result has since been changed or taken back. /me or /desk shows how things stand.
refused-already_disputed = That result is already with the referees. Please tell one of them what is wrong.
refused-already_upheld = A referee has already checked that result, and it stands.

log-ResultDisputed = disputed { $result }
log-ResultUpheld = let stand { $result }
log-ResultProposed = sent for confirmation { $result }
log-ProposalDeclined = did not confirm { $result }
log-result-confirmed = confirmed { $result }
command-result = Send the result of my match
