welcome-first-organiser = You are an <b>organiser</b>. Send /new to make a tournament: it takes a few questions.
welcome-organiser = You are an <b>organiser</b>. /settings changes the tournament, /staff invites referees, and /desk runs the evening. /help lists the rest.

## Settings: their names, the questions for them, and their values

setting-name = Name
setting-venue = Venue
setting-timezone = Time zone
setting-language = Language
setting-applications_close = Applications close
setting-check_in_opens = Check-in opens
setting-draw_at = Draw
setting-starts_at = First matches
setting-hall_closes = Hall closes
setting-organisers = Organised by
setting-contact = Contact
setting-prizes = Prizes
setting-regulation_url = Regulation link
setting-tables = Tables
setting-faculties = Faculties
setting-faculty_aliases = Spellings of faculties
setting-chat = Group chat
setting-topic = Topic
setting-format = Format
setting-sets = Sets
setting-scoring = Scoring
setting-categories = Categories
setting-ask_student_id = Ask for a student ID
setting-players_report = Players report losses
setting-max_players = Cap on players
setting-tie_break = Last tie-break
setting-check_in_by_code = Check-in by QR only
setting-match_minutes = Minutes a match
setting-keep_student_ids_days = Days to keep IDs
setting-faculty_points = Faculty points

setting-ask-name = What is the tournament called? Type a name.
setting-ask-venue = Where is it played? Type the place.
setting-ask-timezone = Type the time zone, such as Europe/Riga.
setting-ask-language = Which language should the group chat and the documents use?
setting-ask-applications_close = Until when can players apply? Type a date (it means to the end of that day), or a date and time.
setting-ask-check_in_opens = When does check-in open? Type a time, such as 16:00. With none, everyone who applied is drawn.
setting-ask-draw_at = When does check-in close, and the draw happen? Type a time, such as 16:20.
setting-ask-starts_at = When are the first matches? Type a date, such as 26 March or 26.03.2027 16:30. Check-in and the draw are set to fit.
setting-ask-hall_closes = When must you be out of the hall? Type a time, such as 21:00, and I will pick a format that ends by then.
setting-ask-organisers = Who organises it? Type the names as players should see them.
setting-ask-contact = Whom can players ask? Type a @username, a phone number or an address.
setting-ask-prizes = What are the prizes? Type one line.
setting-ask-regulation_url = Type the link to the regulation, starting with https://
setting-ask-tables = How many tables are there? Tap or type a number.
setting-ask-faculties = Which faculties take part? Type their short names, with commas between them.
setting-ask-categories = Which categories are ranked apart? Tap, or type their names with commas between them. Applicants then choose theirs.
setting-ask-ask_student_id = Should applicants give a student ID?
setting-ask-players_report = May players enter their own losses? It counts at once, and the winner can send it to a referee.
setting-ask-format-kind = Which format? Everyone can play everyone with up to { $most } players. “By turnout” is that up to { $small } players, and Swiss rounds above.
setting-ask-format-groups = How many groups? Tap or type a number.
setting-ask-format-advance = How many of each group go through to the playoff?
setting-ask-format-rounds = How many rounds? Tap or type a number.
setting-ask-format-playoff = How many of the best go on to a playoff?
setting-ask-sets-first_stage = How many sets does a match have in groups, a round robin or Swiss rounds? With an even number it can be drawn.
setting-ask-sets-playoff = How many sets in a playoff or knock-out match, and in the one for third place?
setting-ask-sets-final = How many sets in the final?
setting-ask-scoring = What gives points in the table? With a point for each set, all sets are played. A no-show always scores 0.
setting-ask-sets = How many sets does a match have? With an even number it can be drawn.
setting-ask-max_players = How many players at most? Type a number. Later applicants go on a waiting list.
setting-ask-tie_break = What decides a place in the playoff when points and discs cannot?
setting-ask-check_in_by_code = Should the QR code on the check-in poster (/export) be the only way for players to check in by themselves?
setting-ask-match_minutes = How many minutes does a one-set match take, changeover included? The forecast starts from this, and then learns.
setting-ask-keep_student_ids_days = How many days after the tournament should student IDs be erased?
setting-ask-faculty_points-first = How many points does a faculty get for <b>first place</b>? Now: { $now }.
setting-ask-faculty_points-second = And for <b>second place</b>? Now: { $now }.
setting-ask-faculty_points-third = And for <b>third place</b>? Now: { $now }.
setting-ask-faculty_points-fourth = And for <b>fourth place</b>? Now: { $now }.
setting-ask-faculty_points-quarter_final = And for <b>a lost quarter-final</b> (in formats without groups, places 5 to 8)? Now: { $now }.
setting-ask-faculty_points-playoff = And for <b>an earlier playoff loss</b> (in formats without groups, places 9 to 16)? Now: { $now }.
setting-ask-faculty_points-played = And for <b>having played</b>? Now: { $now }.
setting-ask-faculty_points-best_players = <b>How many players</b> of a faculty count? Now: { $now }.
setting-which-moment = That can be read in more than one way. Which do you mean?

value-none = Not set
value-empty = None
value-yes = Yes
value-no = No
value-lot = The lot
value-deciders = Deciders
value-format = { $groups ->
    [0] Groups by turnout
    [one] One group
   *[other] { $groups } groups
}, top { $advance } through
value-kind-groups = Groups and a playoff
value-kind-round_robin = Everyone plays everyone
value-kind-knockout = Knock-out
value-kind-swiss = Swiss
value-kind-by_turnout = By turnout: round robin or Swiss
value-rounds = { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
}
value-playoff = top { $count } to a playoff
value-by-turnout = By turnout and closing time
value-no-playoff = No playoff
value-as-playoff = As in the playoff
value-sets = { $count } a match
value-sets-playoff = { $count } in a playoff
value-sets-final = { $count } in the final
value-scoring-regulation = 2 a win, 1 a loss
value-scoring-match = 2 a win, 1 a draw, 0 a loss
value-scoring-sets = 1 for each set won
value-usual-categories = Women, Men
value-faculty-points = { $scale }; players who count: { $best }

invalid-value = I could not use that answer.
invalid-int_parsing = Type a whole number, in digits.
invalid-moment = I could not read that as a date or time. Try it like 26.03.2027 16:30, 26 March or 16:30.
invalid-out_of_order = “{ $earlier }” would then come after “{ $later }”. Type another time, or change the other one first. “First matches” moves the whole event.
invalid-one_qualifier = A playoff needs at least two players, so let two go through from a single group.
invalid-unknown_zone = There is no time zone of that name.
invalid-repeated_name = A name is listed twice.
invalid-playoff_size = A playoff is for 2, 4, 8 or 16 players; 0 means none.
invalid-even_sets = That match needs a winner, so its number of sets must be odd.
invalid-no_points_for_draw = An even number of sets can end in a draw, and the regulation's scoring has no points for one. Choose another scoring, or an odd number of sets.
invalid-not_a_time = That is not a date and time.
invalid-no_time_of_day = The time of day is missing.
invalid-odd_year = The year must be between 2000 and 2200.
invalid-clock_change = The clocks change that night, so this time comes twice or not at all. Choose another.
invalid-greater_than_equal = It must be at least { $ge }.
invalid-less_than_equal = It can be at most { $le }.
invalid-string_too_long = It can have at most { $max_length } characters.
invalid-too_long = The list can have at most { $max_length } items.

settings-row = { $setting }: <b>{ $value }</b>
settings-change = { $setting }: { $old } → <b>{ $new }</b>
settings-title = <b>{ $title }</b>
settings-which = Tap what you would like to change.
settings-saved = ✅ Saved.{ $told ->
    [both] {" "}I am telling the group chat, and the players who are on Telegram.
    [players] {" "}I am telling the players who are on Telegram.
    [group] {" "}I am telling the group chat.
   *[neither] {""}
}
settings-unchanged = That is what it was, so nothing has changed.
settings-in-the-past = ⚠ A time is in the past, so what is due then will happen at once.
settings-same-clock = Every time keeps its reading, now in the new zone: first matches { $when }.
settings-reopens = Applications open again.
settings-stays-closed = Applications stay closed. To open them again, change “Applications close”.
settings-draw-stands = The draw stands, so nobody new can apply. To start afresh, take it back under /draw.
turnout-fits = At most about <b>{ $count }</b> players can finish before the hall closes.
turnout-none-fits = ⚠ Not even two players are sure to finish before the hall closes.
turnout-too-high = ⚠ <b>More have applied than fit the evening: { $count }.</b>
turnout-remedies = More tables, more time or a quicker format would help. With a cap, later applicants go on a waiting list.
button-cap = Cap at { $count }
button-more-settings = More ›
button-keep-the-rest = Keep the rest as it is
button-rename-faculty = Rename or merge one
rename-which = Which faculty gets a new name, or joins another?
rename-ask = Type the new name of <b>{ $faculty }</b>, or tap the faculty that it joins.
rename-confirm = Rename { $old } to <b>{ $new }</b>? Its players: { $count }.
rename-confirm-merger = Merge { $old } into <b>{ $new }</b>? Its players ({ $count }) and their points go there, and that cannot be undone.
rename-done = ✅ The faculties are now: { $faculties }.
button-save = Save
button-settings = All settings
button-call-off = Cancel the tournament
call-off-confirm = Cancel <b>{ $name }</b> for good? Everyone is told, and it cannot be taken up again. To move it instead, change “First matches” in /settings.
button-call-off-confirm = Yes, cancel it
call-off-done = The tournament is cancelled, and everyone is told. /new makes another.

## /new

new-usual-name = RTU Novuss Tournament
new-which = What kind of tournament? A student evening follows the regulation. Type a name to start { $audience ->
    [club] another club tournament
   *[students] a student evening
} under it.
button-new-students = Student evening: { $title }
button-new-club = Club tournament
button-choose-format = Choose the format
new-confirm = Make this tournament? /settings can change any of it later.
button-create = Make it
new-done =
    ✅ <b>The tournament is made.</b> What is left:
    1. Add me to the players' group as an admin, and send <code>/here@{ $bot }</code> there.
    2. Invite referees with /staff.
    3. Share this link, or print a poster from /export: { $link }

    If players also apply through a web form, send me its spreadsheet.
button-trial = Hold a trial first
trial-confirm = A trial starts at once, with you and three made-up guests; the other staff can join. It tries every kind of message that I send, ends with a list of what worked, and is then erased.
button-start-trial = Start the trial
trial-name = Trial, with made-up guests
trial-guest = Made-up guest { $number }
trial-faculty = Trial
trial-under-way = 🧪 <b>A trial is on.</b> Enter results on the /desk up to the final, or end it when you have seen enough. To try the boards too, send <code>/here@{ $bot }</code> in a group.
button-end-trial = End the trial
trial-invitation = 🧪 An organiser is holding a trial with made-up guests. Nothing of it is kept. Join to see what a player gets, or open /desk.
button-join-trial = Join as a player
trial-joined = You play in the trial, and I will call you like any player.
trial-ending = The trial ends. I am trying the last kinds of message, and the report follows.
trial-report = 🧪 <b>The trial is over</b>
trial-worked = ✅ { $what }: worked
trial-refused = ❌ { $what }: Telegram refused, saying <code>{ $why }</code>
trial-not-tried = ❔ { $what }: not tried since I was last started
trial-gone = The trial is erased. /new makes the real tournament.
trial-call-send = Sending messages
trial-call-edit = Editing messages
trial-call-pin = Pinning
trial-call-delete = Deleting
trial-call-buttons = Buttons
trial-call-menus = Command menus
trial-call-picture = Pictures
trial-call-document = Documents

## Staff and the group chat

staff-title = <b>Staff</b>
staff-row = { $name } · { $role ->
    [organiser] organiser
   *[referee] referee
}
button-invite-referee = Invite a referee
button-invite-organiser = Invite an organiser
staff-invitation =
    Send this to one person. Whoever opens it first, by { $until }, becomes { $role ->
        [organiser] an organiser
       *[referee] a referee
    }:
    { $link }
staff-joined = { $name } has opened your link, and is now { $role ->
    [organiser] an organiser
   *[referee] a referee
}.
button-dismiss = Remove { $name }
staff-dismiss-confirm = Remove <b>{ $name }</b> from the staff? What they entered stays.
button-remove = Yes, remove
staff-dismissed = { $name } is no longer on the staff.
staff-you-were-removed = An organiser has removed you from the staff.
here-in-private = Add me to the { $audience ->
    [club] players'
   *[students] students'
} group, make me an admin who may pin messages, and send <code>/here@{ $bot }</code> in that group, or in the topic that I should use.
here-done = ✅ Announcements and boards will appear here.
here-hint = To have the tournament's announcements and boards in this group, an organiser taps /here@{ $bot }
here-in-channel = In a channel I cannot tell who writes, so I take no commands here. For the boards, add me to a group, and send <code>/here@{ $bot }</code> there.

trouble-pin = ⚠ I may not pin the boards in the group chat. Make me an admin with the right to pin messages.
trouble-rights = ⚠ I may not write in the group chat. Allow me to send messages there, or make me an admin.
trouble-kicked = ⚠ I have been removed from the group chat. Add me again, or send <code>/here@{ $bot }</code> in another group.
trouble-refused = ⚠ Telegram does not let me post in the group chat. The log on the server has its reason. Send <code>/here@{ $bot }</code> in a group where I may write.
trouble-chat-not-found = ⚠ I cannot find the group chat. Add me to the group, and send <code>/here@{ $bot }</code> there.
trouble-topic-not-found = ⚠ My topic in the group chat is closed or gone. Send <code>/here@{ $bot }</code> in another topic.
trouble-update = ⚠ I could not handle a message (update { $update }, { $kind }). Nothing of it was saved, and its sender was asked to try again. The log on the server has the details.
trouble-job = ⚠ One of my tasks failed ({ $job }, { $kind }). The tournament goes on; the log on the server has the details.
trouble-notice = ⚠ I could not word one of my messages, so someone was not told of a change. The change itself is saved, and the log on the server has the details.

## Applications

button-reject = Reject
reject-ask = Why is the application of { $player } rejected? They will see the reason. Type up to { $limit } characters.
reject-done = Rejected.
entry-linked = { $player }, who came from the sign-up sheet, has attached a Telegram account by giving the same name and student ID. If that was someone else, detach it.
button-unlink = Detach the account
unlink-done = The account is detached from { $player }.
unlink-confirm = Detach the account that <b>{ $player }</b> has now? It may have been attached since you were last told; /log shows when.
entry-claimed-earlier = Someone has asked for the entry of <b>{ $player }</b> under another name. Attach their account?
entry-claimed = ⚠ Someone applied as <b>{ $name }</b>{ $aside } with the student ID { $student_id }, which belongs to <b>{ $player }</b> from the sign-up sheet. Is that the same person?
entry-claimed-by-name = ⚠ Someone applied as <b>{ $name }</b>{ $aside }, and <b>{ $player }</b> is already entered as a guest. Is that the same person?
button-not-the-same = No, it is someone else
claim-refused = The entry stays as it is. I could not enter the other person, and have told them why.
claim-entered-apart = They now have an entry of their own, as player { $number }.
name-unprintable = ⚠ No font on my computer has { $characters }, so a diploma could not print the name of { $player }. Install a font such as Noto and restart me, or respell the name under /players.
button-link = Yes, attach their account
link-done = { $player } now gets calls on Telegram.

## The draw

draw-preview = 🎲 <b>The draw is at { $when }.</b> It goes ahead by itself.
draw-present = Players in it, as things stand: <b>{ $count }</b>.
draw-if-all-come = Players, if all come: <b>{ $count }</b>.
draw-missing = Not checked in ({ $count }): { $names }
draw-standbys = From the waiting list, in the seats of those missing: { $names }
draw-too-few = A draw needs at least two players.
draw-planned = <b>Planned</b>
draw-alternatives = <b>Or tap another format</b>
draw-option = { format-name }: { $matches } { $format ->
    [groups] group matches
   *[other] matches
} a player, until about { $finish }
draw-option-tight = ⚠ may run past closing time
draw-nothing-fits = ⚠ No format is sure to end by { $closes }. More tables or more time would help (/settings).
draw-option-late = ⚠ after closing time
button-format = { format-name }, until { $finish }
button-more-time = +{ $minutes } min
button-draw-now = Draw now
draw-made = ✅ The draw is made; first calls at { $when }. Until the first call, it can be made again or taken back. Starting play calls the first matches at once.
draw-early = ⚠ <b>Draw now, instead of at { $when }?</b>
draw-early-closes = Applications are open until { $when }. They would close now, and shut out everyone who has not applied yet.
draw-early-left-out = Left out of the draw, as not checked in or still waiting ({ $count }): { $names }
button-draw-early = Yes, shut them out and draw
button-take-back = Take the draw back
take-back-confirm = Take the draw back? Everyone is told, and the next draw gets a new seed.
take-back-reopens = Applications open again, until { $when }.
take-back-draw-as-planned = The draw is then at { $when }, as planned.
take-back-draw-soon = The draw's time has passed, so the next is in { $minutes } minutes, unless you move it in /settings.
button-take-back-confirm = Yes, take it back
draw-taken-back-staff = ↩️ The draw is taken back, and everyone is told. The next is at { $when }.
button-start-now = Start play now
button-redraw = Redraw
draw-started = Play has begun. /desk shows the tables.
redraw-ask = Why is the draw made again? Everyone will see the reason. Type up to { $limit } characters.
redraw-confirm = Redraw, with the reason “{ $reason }”? Tap a format to do it.
draw-postponed = ⚠ There was no draw: it needs two players, and I have { $count }. Check players in or /add them, then send /draw; or set new times in /settings.
draw-adjusted-to = The format that was set did not fit the turnout or the time. Instead: { format-name }.
check-in-extended-away = I was out of reach when check-in should have closed, so it runs until { $until }. The draw follows then.
overrun = ⚠ As things stand, play ends at about { $finish }, and the hall closes at { $closes }. Another table would help (/table), or more time (/settings).
overrun-over = ✅ Play should now end in time, at about { $finish }.
cuts-which = These cuts are still fair. Tap one to see what it does.
cuts-none = No cut is fair any more, as what could be shortened has begun or is as short as it goes.
cut-sets = { $stage ->
    [final] The final
    [playoff] Playoff matches before the final
   *[first_stage] { $format ->
        [groups] Group matches
        [swiss] Matches of the Swiss rounds
       *[other] Matches
    }
}: { $sets ->
    [one] one set
   *[other] { $sets } sets
}
button-cut = { $cut }, until { $finish }
cut-confirm = Change the plan to <b>{ $cut }</b>? Everyone whom it touches is told, and it cannot be undone.
cut-drops = These had qualified, and would lose that seat: { $names }.
cut-not-enough = ⚠ That is after the hall closes, at { $closes }.
button-cut-confirm = Yes, shorten it
cut-done = ✅ The plan is shortened, and those whom it touches are told.
shortened = ⏱ <b>Time is short, so the organisers have shortened the plan.</b> It is now: { $cut }.
button-finish = End the tournament now
finish-confirm = <b>End the tournament now?</b> { $unplayed ->
    [one] One match
   *[other] { $unplayed } matches
} will not be played{ $running ->
    [0] {""}
   *[other] , and play stops at every table
}. The winners would be:
players-may-report = If you lose, tap “I lost” under /me or your next calls, and the result counts at once.
finish-how = { places-at-early-end } A medal takes a match that was won or drawn at the table. Diplomas follow. /resume takes it back.
places-at-early-end = { $format ->
    [knockout] Players are placed by the round that they reached.
    [groups] Dropped group matches count as level. Players are placed by the playoff round that they reached, if it has begun, and by how far they stand above level in their group.
   *[other] Dropped matches count as level, and the table gives the places{ $advance ->
        [0] {""}
       *[other] , after the round reached in the playoff
    }.
}
button-finish-confirm = Yes, end it now
finish-done = ✅ The tournament is over. /resume takes that back.
ended-early = ⏱ <b>The organisers have ended the tournament early.</b> Unplayed matches are dropped, and the places follow from what was played.
match-dropped = ✋ <b>Stop playing:</b> { $match } will not count.
unfinish-confirm = Take the early end back, and play on? The winners and diplomas that were announced no longer stand. The seed of the lots is public by now.
button-unfinish = Yes, play on
end-taken-back = ▶️ <b>The tournament goes on after all,</b> so the places that were announced no longer stand. /me shows what is next for you.

## Announcements

announce-ask = Type the announcement, in up to { $limit } characters. You will see it before it goes out.
announce-too-long = That has { $length } characters, which is too many, so nothing was sent.
announce-confirm = Send this to the players, the staff and the group chat? Chats: { $count }.
button-send = Send it
announce-sending = On its way. Chats: { $count }.
announce-report = Your announcement reached { $reached } of { $count } chats.

## Documents and the sign-up sheet

export-which = <b>{ $name }</b>: which document?{ $has_student_id ->
    [no] {""}
   *[yes] {" "}The protocol and the lists hold student IDs, so do not post them.
}
button-document-diplomas = Diplomas
button-document-protocol_pdf = Protocol (PDF)
button-document-protocol_xlsx = Protocol (Excel)
button-document-csv = Players (CSV)
button-document-bracket = Bracket picture
button-document-results_pdf = Public results (PDF)
button-document-results_html = Public results (web page)
button-document-results_picture = Podium picture
button-document-apply_poster = Poster: apply
button-document-check_in_poster = Poster: check in
button-database = The whole database
button-earlier-tournaments = Earlier tournaments
export-earlier = Which earlier tournament?
export-earlier-diplomas = For the diplomas of an earlier tournament, tap it.
export-no-earlier-diplomas = No tournament before these had winners.

import-refused = <b>Nothing was imported.</b> Mend this, and send the file again:
import-file-gone = Telegram could not give me the file.
import-ask-faculty = The sheet gives “{ $query }” as a faculty. Which does it mean? I will remember your answer.
button-new-faculty = Add it as a faculty
button-no-faculty = No faculty
import-faculty-noted = “{ $query }” → { $faculty }
import-rows = Rows in this sheet: { $count }
import-count-new = New: { $count }
import-count-repeat = Answered again: { $count }
import-count-known = Entered before: { $count }
import-count-updated = Entered before, with details to update: { $count }
import-count-late = After the deadline, so left out: { $count }
import-count-withdrawn = Withdrew, so left out: { $count }
import-count-rejected = Rejected, so left out: { $count }
import-count-erased = Erased, so left out: { $count }
import-count-clash = With someone else's student ID, so left out: { $count }
import-count-unclear = Fit more than one person, so left out: { $count }
import-count-empty = With no applicant: { $count }
import-columns-used = Columns used: { $columns }.
import-columns-unused = Not used: { $columns }.
import-column-name = name
import-column-faculty = faculty
import-column-student_id = student ID
import-column-category = category
import-column-stamp = time
import-no-faculty = New with no faculty: { $count }. You can give it afterwards, under /draw.
import-no-category = New with no category: { $count }. You can give it afterwards, under /draw.
import-row-category = Row { $row }: “{ $query }” is none of the categories, so it is not used.
import-maybe-erased = ⚠ People who had their data erased: { $count }. I keep nothing to know them by, so they may be among the new rows.
import-new = <b>New</b>
import-row = Row { $row }, { $name }: { $why }
import-other-row = { $name } in row { $row }
import-why-repeat = the same person as { $who }. The later answer gives the details, and the earlier the place in the queue.
import-why-known = entered before, as { $who }.
import-why-updated = entered before; the sheet updates or completes the details of { $who }.
import-why-late = came after the deadline.
import-why-withdrawn = withdrew, as { $who }, and is not brought back. /players can do that.
import-why-rejected = was rejected, as { $who }, and is not brought back. /players can do that.
import-why-erased = has the time stamp of an entry that was erased at its owner's wish ({ $who }).
import-why-clash = has the same student ID as { $who }. If they are two people, correct one ID and import again.
import-why-unclear = { $has_student_id ->
    [no] more than one entry has that name. If this is yet another person, use /add.
   *[yes] has no student ID, and more than one person has that name. Add the ID, and import again.
}
import-why-waiting = goes on the waiting list.
import-why-alike = is new, but named like { $who }. If that is one person,{ $has_student_id ->
    [no] {""}
   *[yes] {" "}check the student IDs, and
} merge the entries under /draw.
import-row-empty = Row { $row } holds no applicant.
import-row-unsure = Row { $row }: either number in its date could be the month. I took the reading nearer the deadline.
import-see-file = All { $count } are in the file below.
import-file-name = rows
button-import = Import
button-import-late = Import, the late ones too
import-working = Reading the file again…
import-done = ✅ Imported: { $count }.{ $waiting ->
    [0] {""}
   *[other] {" "}On the waiting list: { $waiting }.
} Until they attach their Telegram account with /apply, referees check them in and call them aloud.
