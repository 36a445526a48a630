entry-merged = You were entered twice, and the staff have made that one entry. Your player number is { $number }.
entry-merged-away = The staff have merged your entry with one that was made from another Telegram account, which gets the calls now. If that is a mistake, please contact them (/info).

doubles-title = ⚠ <b>Perhaps entered twice ({ $count })</b>
doubles-namesakes = ⚠ Two entries have one name: { $one } and { $other }. I take them for two people, but { $has_student_id ->
    [no] one person may have entered twice
   *[yes] a student ID may be mistyped
}.
button-merge = Merge { $one } and { $other }
merge-ask = Which other entry is also { $player }? Type its number, or a part of the name.
merge-confirm = Make one entry of { $one } and { $other }? That cannot be undone. It will be player { $number }:
merge-two-accounts = Each has a Telegram account. The one that applied later stays, and the other is told.
button-merge-confirm = Yes, merge them
merge-done = ✅ Merged.

refused-same_entry = That is the entry of { $player } itself. Choose the other one.

log-Merged = merged entry { $given_up } into { $player }
