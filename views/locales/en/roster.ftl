entry-rejected = The organisers have rejected your application: { $reason }

button-players = Players

status-accepted = accepted
status-waiting_list = waiting list
status-checked_in = checked in
status-playing = in the draw
status-absent = absent
status-withdrawn = withdrawn
status-disqualified = disqualified
status-rejected = rejected
roster-title = <b>Entries: { $count }.</b> Tap one to open it.{ $flagged ->
    [0] {""}
   *[other] {" "}Unusual student IDs (⚠): { $flagged }.
}
button-previous = ‹ Previous
button-next = Next ›
button-search = Search
player-which = More than one player fits. Which do you mean?
player-which-of-many = { $count } players fit; these are the first. Type more of the name to narrow it down.
card-title = <b>Player { $number }</b>: { $status }
card-unusual-id = ⚠ The student ID looks unusual.
button-check-in = Check in
button-uncheck = Undo check-in
button-disqualify = Disqualify
button-strike-results = Strike their results
button-merge-with = Merge with…

button-reject = Reject
reject-ask = Why is the application of { $player } rejected? They will see the reason. Type up to { $limit } characters.
reject-done = Rejected.

log-Rejected = rejected { $player }: { $reason }
