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
trouble-message = ⚠ Telegram refused something that I sent to { $chat ->
    [group] the group chat
    [named] { $name }
   *[other] a private chat
}, saying <code>{ $why }</code>. I go on without it, and tell you of this reason at most once an hour.
trouble-document = ⚠ I could not make this document: <b>{ $document }</b>. The results are safe, and all else goes on. My computer may have too little memory; its log has the details. /export can try again, or give you the database to make the document on another computer.
document-failed = Sorry, I could not make this document: { $document }.
operations-stray-boards = ⚠ Boards of mine that are out of date may still be pinned in the group chat, where I cannot reach them. Unpin all my boards there, then send <code>/here@{ $bot }</code> in that chat: I pin the current ones again.
operations-file-not-served = <b>Nothing was imported, but your file is not at fault:</b> the Bot API server did not hand it over. Try once more. If I use a self-hosted server (<code>NOVUSS_API_URL</code>), that serves no files: run <code>novuss-bot import FILE</code> on my computer.
