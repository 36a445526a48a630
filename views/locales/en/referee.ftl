welcome-referee = You are a <b>referee</b>. Open /desk: it shows every table, and a result takes two taps. /help lists the rest.
draw-for-referees = The draw is made; first calls at { $when }. Open /desk to follow the tables and enter results.

## Results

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
result-back-on-table = ↩️ Taken back: { $result }. The match is on Table { $table } again.
result-left-to-walkover = ↩️ Taken back. A player has left since, so this stands until you /correct it. { $result }.
button-still-playing = They are still playing on Table { $table }
reseat-confirm = Put { $match } back on Table { $table }?
reseat-displaces = { $match } is then stopped, and goes first in the queue.
done-reseated = Back on Table { $table }: { $match }.
result-confirm = Enter this result? <b>{ $result }</b>.
button-enter = Yes, enter it
result-take-back = Take this back? <b>{ $result }</b>.
result-names-one = Together, those words name one player: { $names }. A result needs two.
result-or-two = If you did mean two players, tap their match.
result-table-now = Now on Table { $table }: { $match }.
button-undo = Undo
button-next-result = Next result
result-already = Already entered by { $referee } at { $when }. { $result }.
result-by-walkover = Already decided by a withdrawal. { $result }.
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
    [sets] Name both players, then the sets, the first one's first: <code>/result 12 7 3:1</code>. Or send /result alone and tap.
   *[discs] Name the winner, then the loser, and if counted the loser's discs: <code>/result 12 7 3</code>. Or send /result alone and tap.
}
usage-no-show = Name who is absent, then the opponent: <code>/noshow 12 7</code>. Add “both” if neither came. Or send /noshow alone and tap.
usage-table = Give the table's number, then “open” or “close”: <code>/table 2 close</code>. Or send /table alone and tap.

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
fall-question = They would be played afresh, with the right players. Go ahead?
fall-question-ended = The tournament was ended early, so they would not be played again, and the places would follow from the rest. Go ahead?
button-go-ahead = Yes, go ahead

## The desk

desk-title = 📋 <b>Desk</b>
desk-hint = Tap the winner, or ⋯ for anything else.
desk-check-in = Checked in: { $present } of { $accepted }. The draw is at { $when }.
desk-applications = Players: { $accepted }. The draw is at { $when }.
desk-table = <b>Table { $table }</b> · { $minutes } min
desk-on-the-way = coming: { $numbers }
desk-last-entry = Your last entry: { $result }.
desk-put-back = <b>Put back</b>
desk-on-break = <b>On a break</b>
desk-until = { $who } · until { $until }
desk-disputed = ⚠ <b>Disputed</b>
desk-latest = <b>Latest results</b>
desk-entered-by = { $result } · entered by { $who }
desk-which-result = <b>Which result is wrong?</b> The latest come first.
button-call-now = Call now: { $numbers }
button-correct-older = Correct a result
button-correct-pair = Correct { $numbers }
button-desk = ‹ Desk
button-undo-last = Undo my last entry
button-pause = Pause
button-resume = Resume play
button-tables = Tables
button-players = Players
button-log = Log
button-missing = Check in: who is missing
button-add = Add a player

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
tables-switch = <b>Open tables: { $count }.</b> A match on a table that you close moves to a free one, or goes to the head of the queue.
button-open-table = Open table { $table }
button-close-table = Close table { $table }
button-add-table = Add a table

done-called-again = Called again: { $match }. I will remind you in 3 minutes.
done-put-back = Put back for at least 3 minutes: { $match }.
done-called-now = Called to Table { $table }: { $match }.
done-goes-first = Goes first, once { $paused ->
    [yes] play is resumed
   *[no] a table and both players are free
}: { $match }.
done-moved = Moved to Table { $table }: { $match }.
done-queued = Gets the next free table: { $match }.
done-replay = 🔁 <b>Replay:</b> the players change sides, and the other one has the first stroke.
done-slow-play = { $earlier ->
    [0] ⚠ <b>Warn { $player }:</b> strike within 5 seconds. From now on, 30 seconds a stroke.
   *[other] ⛔ <b>{ $player } loses the stroke, and puts up a penalty disc.</b>
}
done-table-opened = Table { $table } is open.
done-table-closed = Table { $table } is closed.

call-aloud = 📢 Call aloud to <b>Table { $table }</b>: <b>{ $names }</b>. I cannot reach them on Telegram.
stop-aloud = 📢 Tell them aloud to stop playing on <b>Table { $table }</b>: <b>{ $names }</b>. I cannot reach them on Telegram.
report-disputed = ⚠ <b>{ $player }</b> says that this result is wrong.
button-correct-it = Correct it
button-uphold = It stands
nudge-missing = Table { $table } was called again 3 minutes ago: { $match }. If someone is still missing, put the match back or give a no-show.
nudge-overlong = Table { $table } has had no result for { $minutes } minutes: { $match }. Is it over?
button-open-match = Open the match

## Players

status-accepted = accepted
status-waiting_list = waiting list
status-checked_in = checked in
status-playing = in the draw
status-absent = absent
status-withdrawn = withdrawn
status-disqualified = disqualified
status-rejected = rejected

missing-title = { $count ->
    [0] <b>Nobody is missing.</b>
   *[other] <b>Missing: { $count }.</b> Tap a name to check them in.
}
check-in-done = ✅ Checked in: { $player }.
check-in-undone = Check-in taken back: { $player }.
button-undo-check-in = Undo: { $name }
roster-title = <b>Entries: { $count }.</b> Tap one to open it.{ $flagged ->
    [0] {""}
   *[other] {" "}Unusual student IDs (⚠): { $flagged }.
}
button-review = Review entries
button-previous = ‹ Previous
button-next = Next ›
button-search = Search
search-ask = Type a player's number, or a part of the name.
player-which = More than one player fits. Which do you mean?
player-which-of-many = { $count } players fit; these are the first. Type more of the name to narrow it down.
card-title = <b>Player { $number }</b>: { $status }
card-unusual-id = ⚠ The student ID looks unusual.
card-guest = No Telegram account: call them aloud, or give them a link to attach one.
button-check-in = Check in
button-uncheck = Undo check-in
button-guest-link = Link for their phone
button-reinstate = Bring them back
guest-link =
    Pass this to { $player } only. It attaches the account that opens it, once, until { $until }:
    { $link }

withdraw-confirm = Withdraw <b>{ $player }</b>?
withdraw-requested = <b>{ $player }</b> asks to leave, and is withdrawn once their match has its result. Or withdraw them now?
button-after-result = Wait for the result
withdraw-after-no-shows = <b>{ $player }</b> has missed more than one match, and may have left.
entry-stays = { $player } stays in the tournament after all.
entry-changed-own = ✏️ { $who } has changed their own details. { $what }: { $old } → <b>{ $new }</b>
reinstate-confirm = Bring <b>{ $player }</b> back into the tournament?
reinstate-effect-playing = The walkovers that their leaving gave are taken back, and those matches are played.
reinstate-effect-late = The draw was made without them, so they join as a latecomer, and that cannot be undone.
join-confirm = The draw was made without <b>{ $player }</b>. { $format ->
    [knockout] Put them in the bracket? Someone who has not been called yet gets one more match
    [swiss] Pair them from the next round on? They start with no points
    [round_robin] Let them play? Everyone gets one more match
   *[groups] Put them in Group { $group }? Everyone in it gets one more match
}, and that cannot be undone.
button-join = Yes, they play
withdraw-effect-playing = Played results stand; their remaining matches become no-shows.
withdraw-effect-at-table = They are on Table { $table } now. If that set has begun, enter its /result first: giving up is a loss, not a no-show.
withdraw-effect-before = Their place goes to someone else.
button-withdraw-them = Yes, withdraw them
button-stays = No, they stay
entry-left = { $player } has withdrawn.
reinstated = { $player } is back in the tournament.
button-disqualify = Disqualify
disqualify-confirm = Disqualify <b>{ $player }</b>? They get no place and no prize, and the others move up. The results that were played stand. It can be taken back.
disqualify-effect-playing = They play no more, and their open matches become walkovers.
button-disqualify-confirm = Yes, disqualify
disqualified = { $player } is disqualified, and has no place.
you-are-disqualified = A referee has disqualified you: you play no more, and get no place or prize. If that is a mistake, speak to a referee.
button-requalify = Undo disqualification
requalify-confirm = Take back the disqualification of <b>{ $player }</b>? They get a place again.
requalified = The disqualification of { $player } is taken back.
button-strike-results = Strike their results
strike-confirm = <b>{ $player }</b> left having played { $played } of { $matches } matches. <b>Strike their results from the table?</b> Then nobody gains or loses by having met them, and they get no place. Otherwise, those whom they did not meet keep a free win. It can be taken back.
button-strike-confirm = Yes, strike them
button-results-stand = No, they stand
results-struck = { $player } left with under half of their matches played, so those matches are struck from the table, and count for nobody.
your-results-are-struck = You left with under half of your matches played, so a referee has struck them from the table, and you have no place.
button-restore-results = Count their results again
restore-confirm = Count the results of <b>{ $player }</b> again, with the walkovers that their leaving gave?
results-restored = The results of { $player } count in the table again.
winners-would-be = The winners would be:

add-ask-name = Type the new player's full name. { $has_faculty ->
    [no] You can add several players, one to a line.
   *[yes] You can add the faculty after a comma, and several players one to a line.
}
add-entered-before = { $name } is already entered, as player { $number }.
add-id-filled-in = { $player } is already entered, as player { $number }, and now has that student ID.
add-left-out = ⚠ “{ $name }” is left out. { $why }
faculties-lacking = Players with no faculty: { $count }. They score for none.
faculties-all-given = ✅ Every player has a faculty.
button-give-faculties = Give their faculties
categories-lacking = Players with no category: { $count }. They play only for the overall places.
categories-all-given = ✅ Every player has a category.
button-give-categories = Give the missing categories
doubles-title = ⚠ <b>Perhaps entered twice ({ $count })</b>
doubles-namesakes = ⚠ Two entries have one name: { $one } and { $other }. I take them for two people, but { $has_student_id ->
    [no] one person may have entered twice
   *[yes] a student ID may be mistyped
}.
button-merge = Merge { $one } and { $other }
button-merge-with = Merge with…
merge-ask = Which other entry is also { $player }? Type its number, or a part of the name.
merge-confirm = Make one entry of { $one } and { $other }? That cannot be undone. It will be player { $number }:
merge-two-accounts = Each has a Telegram account. The one that applied later stays, and the other is told.
button-merge-confirm = Yes, merge them
merge-done = ✅ Merged.
add-ask-faculty = Which is the faculty of { $name }?
add-ask-category = Which is the category of { $name }?
add-namesake = { $name }{ $has_faculty ->
    [no] {""}
   *[yes] {" "}of that faculty
} is already entered, as player { $number }. Is this another person? If not, cancel, and use <code>/checkin { $number }</code>.
button-add-anyway = Yes, add another
add-done = ✅ { $name } is added, as player { $number }.
add-joined = { $format ->
    [groups] { $player } has joined Group { $group }.
   *[other] { $player } has joined the tournament.
}

## /log

log-title = <b>Log</b>, newest first
log-line = { $when } · <i>{ $who }</i> · { $what }
log-own-match = own match
button-older = Older ›
button-newer = ‹ Newer

log-Created = made the tournament
log-SettingsChanged = changed: { $settings }
log-GroupChatMoved = followed the group chat, which became a supergroup
log-Cancelled = cancelled the tournament
log-ApplicationsClosed = closed applications
log-CheckInOpened = opened check-in
log-CheckInExtended = moved the draw to { $until }
log-DrawPostponed = made no draw: too few players
log-Drawn = made draw no. { $number }{ $reason }
log-DrawTakenBack = took the draw back
log-PlayStarted = started play
log-Finished = announced the winners
log-PodiumVoided = voided the podium
log-CategoryPlacesVoided = voided places in a category
log-CategoryWinnersCorrected = corrected the categories' winners
log-Applied = applied: { $player }
log-Added = added { $player }
log-Imported = imported entries: { $count }
log-MovedUp = off the waiting list: { $player }
log-DetailsChanged = changed the details of { $player }
log-Rejected = rejected { $player }: { $reason }
log-Linked = attached an account to { $player }
log-Unlinked = detached the account of { $player }
log-Merged = merged entry { $given_up } into { $player }
log-Forgotten = erased the data of { $player }
log-CheckedIn = checked in { $player }
log-CheckInUndone = took back the check-in of { $player }
log-JoinedGroup = { $format ->
    [groups] put latecomer { $player } in Group { $group }
   *[other] let latecomer { $player } join
}
log-Withdrew = withdrew { $player }
log-AskedToLeave = asked to leave: { $player }
log-Stayed = stays after all: { $player }
log-Reinstated = brought back { $player }
log-Disqualified = disqualified { $player }
log-DisqualificationTakenBack = took back the disqualification of { $player }
log-ResultsStruck = struck the results of { $player }
log-ResultsRestored = restored the results of { $player }
log-SteppedOut = stepped out: { $player }
log-CameBack = back from a break: { $player }
log-CalledAgain = called again: { $match }
log-Moved = moved to Table { $table }: { $match }
log-Reseated = put back on Table { $table }: { $match }
log-Displaced = took back the call: { $match }
log-PutBack = put back: { $match }
log-BroughtForward = sent to the head of the queue: { $match }
log-Replayed = ordered a replay: { $match }
log-SlowPlayNoted = noted slow play by { $player }
log-ResultEntered = entered { $result }
log-loss-reported = reported their own loss, { $result }
log-ResultDisputed = disputed { $result }
log-ResultUpheld = let stand { $result }
log-ResultCorrected = corrected to { $result }
log-ResultRemoved = took back { $result }
log-WalkoverGiven = walkover, { $result }
log-WalkoverTakenBack = took back the walkover in { $match }
log-GroupReopened = { stage-group } is open again
log-Voided = voided: { $match }
log-DecidersNeeded = Group { $group } needs deciders
log-GroupDecided = Group { $group } is decided
log-RoundPaired = paired round { $number }
log-PairedAgain = had round { $number } paired again
log-RoundsRanOut = found no pairing after round { $played }
log-Shortened = shortened the tournament: { $cut }
log-EndedEarly = ended the tournament early
log-EndTakenBack = took the early end back
log-Dropped = stopped: { $match }
log-TableOpened = opened Table { $table }
log-TableClosed = closed Table { $table }
log-Paused = paused play
log-Resumed = resumed play
log-RoleChanged = { $role ->
    [organiser] new organiser: { $person }
    [referee] new referee: { $person }
   *[anyone] removed from the staff: { $person }
}
log-Announced = sent an announcement; recipients: { $recipients }
