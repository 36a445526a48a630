## Command menus and /help

help-anyone = <b>Commands</b>
help-referee = <b>For referees</b>
help-organiser = <b>For organisers</b>

command-me = Where I stand, and what is next for me
command-apply = Apply to play
command-checkin = I am at the venue
command-tables = Who plays where, and who is next
command-standings = Group tables
command-bracket = The playoff
command-faculties = Points for the faculties
command-players = Who is taking part
command-rules = How novuss is played
command-info = Time, place and organisers
command-edit = Change my details
command-withdraw = Leave the tournament
command-language = Language · Valoda
command-privacy = What is stored about me
command-forgetme = Erase my data
command-cancel = Drop the open question
command-start = Start over
command-help = All commands

staff-command-desk = The desk: every table in one message
staff-command-result = Enter a result, or type: WINNER LOSER DISCS
staff-command-noshow = Give a no-show, or type: ABSENT OPPONENT
staff-command-undo = Take back my last result
staff-command-correct = Correct any result
staff-command-checkin = Who is missing; check someone in
staff-command-add = Add a guest or latecomer: NAME{ $has_faculty ->
    [no] {""}
   *[yes] , FACULTY
}
staff-command-withdraw = Withdraw a player
staff-command-disqualify = Disqualify a player
staff-command-table = Open, close or add a table
staff-command-pause = Stop calling matches
staff-command-resume = Call matches again
staff-command-log = Who did what, and when
staff-command-settings = Time, place, tables and house rules
staff-command-draw = Format, more time, draw now or redraw
staff-command-shorten = Cut the plan, to end in time
staff-command-finish = End the tournament now, with winners
staff-command-announce = Write to everyone
staff-command-staff = Invite or remove referees and organisers
staff-command-export = Protocol, spreadsheets and posters
staff-command-diplomas = Diplomas for the first three
staff-command-here = Send in a group to put the boards there
staff-command-new = Make a tournament

## Buttons used all over

button-back = ‹ Back
button-cancel = Cancel
button-open-chat = Open a private chat

cancelled = All right, nothing has changed.
nothing-to-cancel = There is nothing to cancel. /help lists what I can do.
private-only = Let us do that in a private chat.
language-question = Choose a language · Izvēlies valodu
language-set = I will write to you in English. /help lists what I can do.
apology = Sorry, something went wrong on my side, and that was not saved. Please try again; if it fails once more, ask a referee.

hint-unknown-command = I do not know that command. /help lists them all.
hint-unknown-text = I did not understand that. /me shows where you stand, and /help lists what I can do.
hint-only-text = I can read only text here.
hint-forwarded = I do not act on forwarded messages. Please type it yourself.
hint-edited = I do not act on edits. Please send a new message.
hint-edited-result = Editing a message changes no result. Use /correct, or /undo for your last entry.
hint-confirm = Tap a button below, or type “yes” to confirm.
hint-yes-or-no = What do you mean by that? Nothing is done yet. Type “yes” to go ahead or “no” to drop it, or tap a button above.
button-skip = Skip
hint-yes-to-what = I cannot tell which question that answers, so nothing has changed. Tap the button under the one that you mean.
hint-question-ran-out = My last question was over ten minutes ago, so I did not take that as its answer, and nothing has changed. Send the command again; /help lists them.
preview-lapsed = ↻ That question was no longer open, so your answer changed nothing. Here it is afresh:
preview-changed = Nothing is done yet. Please check this first:
already-confirmed = I got your first tap, and have answered it. This one changed nothing.
