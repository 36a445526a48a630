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

report-disputed = ⚠ <b>{ $player }</b> says that this result is wrong.
button-correct-it = Correct it

refused-no_reports = Only referees enter results now. Please tell one at the desk.
refused-only_own_loss = You can enter only your own loss. For anything else, ask a referee.
refused-report_replaced = That result has since been changed or taken back. /me or /desk shows how things stand.
refused-already_disputed = That result is already with the referees. Please tell one of them what is wrong.
refused-already_upheld = A referee has already checked that result, and it stands.

log-ResultDisputed = disputed { $result }
log-ResultUpheld = let stand { $result }
log-ResultProposed = sent for confirmation { $result }
log-ProposalDeclined = did not confirm { $result }
log-ResultAwaited = asked the players for the result: { $match }
