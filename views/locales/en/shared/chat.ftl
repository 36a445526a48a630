hint-application-open = Your application is not sent yet. Go on below, or /cancel it.

button-go-ahead = Yes, go ahead

search-ask = Type a player's number, or a part of the name.

button-older = Older ›
button-newer = ‹ Newer

here-hint = To have the tournament's announcements and boards in this group, an organiser taps /here@{ $bot }
here-in-channel = In a channel I cannot tell who writes, so I take no commands here. For the boards, add me to a group, and send <code>/here@{ $bot }</code> there.

help-anyone = <b>Commands</b>
help-referee = <b>For referees</b>
help-organiser = <b>For organisers</b>

button-back = ‹ Back
button-cancel = Cancel
button-open-chat = Open a private chat
private-only = Let us do that in a private chat.
hint-unknown-command = I do not know that command. /help lists them all.
hint-unknown-text = I did not understand that. /me shows where you stand, and /help lists what I can do.
hint-only-text = I can read only text here.
hint-forwarded = I do not act on forwarded messages. Please type it yourself.
hint-edited = I do not act on edits. Please send a new message.
hint-edited-result = Editing a message changes no result. Use /correct, or /undo for your last entry.
hint-yes-or-no = What do you mean by that? Nothing is done yet. Type “yes” to go ahead or “no” to drop it, or tap a button above.
hint-not-an-answer = I did not take that word as an answer, so nothing has changed. Answer my question, or /cancel it.
hint-yes-to-what = I cannot tell which question that answers, so nothing has changed. Tap the button under the one that you mean.
hint-question-ran-out = My last question was over ten minutes ago, so I did not take that as its answer, and nothing has changed. Send the command again; /help lists them.
preview-lapsed = ↻ That question was no longer open, so your answer changed nothing. Here it is afresh:
preview-changed = Nothing is done yet. Please check this first:
already-confirmed = I got your first tap, and have answered it. This one changed nothing.

command-help = All commands
