button-withdraw = Withdraw

leave-confirm = Withdraw from the tournament? You give up your place.
leave-already = You are already out of the tournament.
leave-passed-on = Your match is on a table. Once it is settled, you are withdrawn.
leave-in-mid-set = Your match is under way, so it must be settled first.
leave-confirm-playing = Leave the tournament? Your played results stand, but { $format ->
    [swiss] you play no further round, and an open match counts as a no-show unless its round is paired again
    [round_robin] your remaining matches count as no-shows
   *[other] your remaining matches count as no-shows, and you cannot go further
}.
button-leave-confirm = Yes, withdraw
button-stay = No, I stay

entry-reinstated = You are back in the tournament.
entry-withdrawn = A referee has withdrawn you from the tournament. If that is a mistake, tell them: they can take it back.
entry-withdrawn-as-asked = You are now withdrawn, as you asked. To come back, ask a referee.

button-reinstate = Bring them back
withdraw-confirm = Withdraw <b>{ $player }</b>?
withdraw-requested = <b>{ $player }</b> asks to leave, and is withdrawn once their match has its result. Or withdraw them now?
button-after-result = Wait for the result
entry-stays = { $player } stays in the tournament after all.
reinstate-confirm = Bring <b>{ $player }</b> back into the tournament?
reinstate-effect-playing = The walkovers that their leaving gave are taken back.
reinstate-effect-seat = { $player } then loses the place in the playoff.
reinstate-effect-late = The draw was made without them, so they join as a latecomer, and that cannot be undone.
withdraw-effect-playing = Played results stand; { $format ->
    [swiss] an open match becomes a no-show unless its round is paired again
   *[other] their remaining matches become no-shows
}.
withdraw-effect-at-table = They are on Table { $table } now. If that set has begun, enter its /result first: giving up is a loss, not a no-show.
button-withdraw-them = Yes, withdraw them
button-stays = No, they stay
entry-left = <b>{ $player }</b> has left the tournament.
reinstated = { $player } is back in the tournament.

refused-not_withdrawn = { $player } is already in the tournament.
refused-not_leaving = { $player } is not waiting to leave, so nothing has changed.
refused-being_erased = { $player } has asked for their data to be erased, and that cannot be taken back.

log-Stayed = stays after all: { $player }
log-Reinstated = brought back { $player }

command-withdraw = Leave the tournament
staff-command-withdraw = Withdraw a player
sits-round-out = Round { $round } was already called, so there is no match in it, and no points for it.
leave-confirm-reserve = Stop being the reserve? Your results and your place stand.
leave-no-way-back = ⚠ Applications have closed, so you cannot come back by yourself: only a referee could let you in again.
leave-confirm-qualified = Leave the tournament?
withdraw-effect-seat = Played results stand, and the place in the playoff goes to { $player }.
withdraw-effect-medal = ⚠ A medal is sure, but whoever leaves a match unplayed does not get it, unless the tournament ends before that match.
