your-diploma = Your diploma. Congratulations!

trouble-update = ⚠ I could not handle a message (update { $update }, { $kind }). Nothing of it was saved, and its sender was asked to try again. The log on the server has the details.
trouble-job = ⚠ One of my tasks failed ({ $job }, { $kind }). The tournament goes on; the log on the server has the details.
trouble-notice = ⚠ I could not word one of my messages, so someone was not told of a change. The change itself is saved, and the log on the server has the details.

operations-restored = ⚠ <b>My database was restored from a backup</b> made on { $when }. I know nothing of applications, check-ins or results after that: they must be sent again. Messages that were waiting then may arrive twice.
operations-new-bot = ⚠ <b>The tournament has moved to this bot.</b> All entries and results are kept, but I can write only to people who have started me. Add me to the group chat as an admin, share my link, and print the posters again.
operations-clock-error = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
} { $way ->
    [fast] fast
   *[slow] slow
}
operations-clock-wrong = ⚠ The clock of the computer that I run on is { operations-clock-error }. I go by Telegram's time, so the timetable holds. Please set the clock right all the same.

operations-was-away =
    ⚠ <b>I was away for about { $hours } h</b>, from { $since }.
    Telegram keeps messages for only a day, so whatever was sent to me until { $until } is lost, and so are taps on buttons. Ask { $audience ->
        [club] players
       *[students] students
    } who got no answer to write again.{ $forms ->
        [0] {""}
       *[other] {" "}People with an unfinished application, whom I am asking to go on: { $forms }.
    }
operations-form-open = I was switched off or offline for a while, and may have missed your last answer. Your application is not sent yet: go on with /apply.

operations-backup-caption = A backup of the whole database. It holds names and { $has_student_id ->
    [no] other personal data
   *[yes] student IDs
}, so do not pass it on to anyone but the next organiser.
operations-backup-too-big = The database is over 50 MB, which is more than Telegram lets me send. Run <code>novuss-bot backup copy.db</code> on my computer.

apology = Sorry, something went wrong on my side, and that was not saved. Please try again; if it fails once more, ask a referee.
