disqualify-confirm = Disqualify <b>{ $player }</b>? They get no place and no prize, and the others move up. The results that were played stand. It can be taken back.
disqualify-effect-playing = They play no more, and their open matches become walkovers.
button-disqualify-confirm = Yes, disqualify
disqualified = { $player } is disqualified, and has no place.
you-are-disqualified = A referee has disqualified you: you play no more, and get no place or prize. If that is a mistake, speak to a referee.
button-requalify = Undo disqualification
requalify-confirm = Take back the disqualification of <b>{ $player }</b>? They get a place again.
requalified = The disqualification of { $player } is taken back.
strike-confirm = <b>{ $player }</b> left having played { $played } of { $matches } matches. <b>Strike their results from the table?</b> Then nobody gains or loses by having met them, and they get no place. Otherwise, those whom they did not meet keep a free win. It can be taken back.
button-strike-confirm = Yes, strike them
button-results-stand = No, they stand
results-struck = { $player } left with under half of their matches played, so those matches are struck from the table, and count for nobody.
your-results-are-struck = You left with under half of your matches played, so a referee has struck them from the table, and you have no place.
button-restore-results = Count their results again
restore-confirm = Count the results of <b>{ $player }</b> again, with the walkovers that their leaving gave?
results-restored = The results of { $player } count in the table again.

refused-not_in_draw = { $player } is not in the draw, and has no place to lose. /withdraw takes a player off the list.
refused-not_disqualified = { $player } is not disqualified, so nothing has changed.
refused-results_stand = The results of { $player } stand: only someone who left a round robin before half of their matches can have them struck.
refused-already_struck = The results of { $player } are already struck.
refused-not_struck = The results of { $player } count already, so nothing has changed.

log-Disqualified = disqualified { $player }
log-DisqualificationTakenBack = took back the disqualification of { $player }
log-ResultsStruck = struck the results of { $player }
log-ResultsRestored = restored the results of { $player }

staff-command-disqualify = Disqualify a player
