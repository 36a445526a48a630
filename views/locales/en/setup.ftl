settings-changed = 📣 <b>The organisers have made a change</b>
called-off = 📣 <b>{ $name }</b> has been cancelled by the organisers.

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
setting-fee = Entry fee
setting-season = Season
setting-regulation_url = Regulation link
setting-form_url = Web form
setting-off_until_the_day = Bot off until the day
setting-tables = Tables
setting-faculties = Faculties
setting-faculty_aliases = Spellings of faculties
setting-chat = Group chat
setting-topic = Topic
setting-format = Format
setting-sets = Sets
setting-scoring = Scoring
setting-categories = Categories
setting-play_apart = A field apart
setting-ask_student_id = Ask for a student ID
setting-seeding = Seeding
setting-players_report = Who enters results
setting-max_players = Cap on players
setting-tie_break = Last tie-break
setting-check_in_by_code = Check-in by QR only
setting-match_minutes = Minutes a set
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
setting-ask-fee = What is the entry fee? Tap, or type it as players should see it. You can then mark who has paid; no money passes through me.
setting-ask-regulation_url = Type the link to the regulation, starting with https://
setting-ask-form_url = Type the link to your web form for applying, starting with https://
setting-ask-off_until_the_day = Will I be switched off until the day of the tournament? Then the poster and the announcement lead only to the web form.
setting-ask-tables = How many tables are there? Tap or type a number.
setting-ask-faculties = Which faculties take part? Type their short names, with commas between them.
setting-ask-categories = Which categories are ranked apart? Tap, or type their names with commas between them. Applicants then choose theirs.
setting-ask-ask_student_id = Should applicants give a student ID?
setting-ask-seeding = Should the draw keep the best players apart? Ratings come from a column in a sheet, or from a player's card.
setting-ask-players_report = Who enters results? Referees and organisers always can. A player's own loss counts at once, and a win or a draw once the opponent confirms it.
setting-ask-format-kind = Which format? Everyone can play everyone with up to { $most } players. “By turnout” is that up to { $small } players, and Swiss rounds above.
setting-ask-format-groups = How many groups? Tap or type a number.
setting-ask-format-advance = How many of each group go through to the playoff?
setting-ask-format-rounds = How many rounds? Tap or type a number.
setting-ask-format-second_final = If the unbeaten finalist loses the final, is there a second one?
setting-ask-format-playoff = How many of the best go on to a playoff?
setting-ask-sets-first_stage = How many sets does a match have in groups, a round robin or Swiss rounds? With an even number it can be drawn.
setting-ask-sets-playoff = How many sets in a playoff or knock-out match, and in the one for third place?
setting-ask-sets-final = How many sets in the final?
setting-ask-scoring = What gives points in the table? With a point for each set, all sets are played. A no-show always scores 0.
setting-ask-sets = How many sets does a match have? With an even number it can be drawn.
setting-ask-max_players = How many players at most? Type a number. Later applicants go on a waiting list.
setting-ask-tie_break = What decides a place in the playoff when points and discs cannot?
setting-ask-check_in_by_code = Should the QR code on the check-in poster (/export) be the only way for players to check in by themselves?
setting-ask-match_minutes = Who plays? It tells me how long a set takes, changeover included, and so what fits. The minutes for beginners, mixed and club players are only guesses: on the day I go by the real pace. Tap, or type the minutes of a set.
setting-ask-keep_student_ids_days = How many days after the tournament should student IDs be erased?
setting-ask-faculty_points-first = How many points does a faculty get for <b>first place</b>? Now: { $now }.
setting-ask-faculty_points-second = And for <b>second place</b>? Now: { $now }.
setting-ask-faculty_points-third = And for <b>third place</b>? Now: { $now }.
setting-ask-faculty_points-fourth = And for <b>fourth place</b>? Now: { $now }.
setting-ask-faculty_points-quarter_final = And for <b>a lost quarter-final</b> (in formats without groups, places 5 to 8)? Now: { $now }.
setting-ask-faculty_points-playoff = And for <b>an earlier playoff loss</b> (in formats without groups, places 9 to 16)? Now: { $now }.
setting-ask-faculty_points-played = And for <b>having played</b>? Now: { $now }.
setting-ask-faculty_points-best_players = <b>How many players</b> of a faculty count? Now: { $now }.
setting-ask-season-name = What is the season called? Tap or type a name. Tournaments with the same one count together in its table.
setting-ask-season-points = How many points does each place give, from the first down? Tap, or type them with commas. The last number holds for all places below.
setting-ask-season-best = How many of each player's best stages count?
setting-ask-play_apart-category = Which category plays a tournament of its own, on the same tables, if enough of it come?
setting-ask-play_apart-least = <b>{ $category }</b>: how many must come, at least, to play apart?
setting-which-moment = That can be read in more than one way. Which do you mean?
value-none = Not set
value-empty = None
value-yes = Yes
value-no = No
value-seeding-none = None (chance alone)
value-seeding-season = By the season's table
value-seeding-rating = By rating
value-format = { $groups ->
    [0] Groups by turnout
    [one] One group
   *[other] { $groups } groups
}, top { $advance } through
value-kind-groups = Groups and a playoff
value-kind-round_robin = Everyone plays everyone
value-kind-knockout = Knock-out
value-kind-double_elimination = Double elimination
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
value-faculty-points = { $first } for 1st place, { $second } for 2nd, { $third } for 3rd, { $fourth } for 4th, { $quarter_final } for a quarter-final, { $playoff } for an earlier playoff round, { $played } for playing; each faculty's best { $best_players ->
    [one] player counts
   *[other] { $best_players } players count
}
value-tie_break-lot = The lot
value-tie_break-deciders = Deciders
value-staff-only = Only referees
value-players-too = Players too
value-minutes = { $minutes }
value-no-deadline = No deadline: until the draw
value-second-final = with a second final if needed
value-apart = { $category }, if at least { $least } come
value-never-apart = Never: they play with everyone
value-no-season = No season
value-all-stages = All of them
value-season = { $title } ({ $best ->
    [0] all stages count
    [one] the best stage counts
   *[other] the best { $best } stages count
}; points by place: { $points })
invalid-value = I could not use that answer.
invalid-int_parsing = Type a whole number, in digits.
invalid-moment = I could not read that as a date or time. Try it like 26.03.2027 16:30, 26 March or 16:30.
invalid-out_of_order = “{ $earlier }” would then come after “{ $later }”. Type another time, or change the other one first. “First matches” moves the whole event.
invalid-one_qualifier = A playoff needs at least two players, so let two go through from a single group.
invalid-unknown_zone = There is no time zone of that name.
invalid-no_such_category = A category that plays apart must be among the categories.
invalid-repeated_name = A name is listed twice.
invalid-playoff_size = A playoff is for 2, 4, 8 or 16 players; 0 means none.
invalid-even_sets = That match needs a winner, so its number of sets must be odd.
invalid-no_points_for_draw = An even number of sets can end in a draw, and the regulation's scoring has no points for one. Choose another scoring, or an odd number of sets.
invalid-not_a_time = That is not a date and time.
invalid-no_time_of_day = The time of day is missing.
invalid-no_form = While the bot is off until the day, players need a link to a web form.
invalid-odd_year = The year must be between 2000 and 2200.
invalid-clock_change = The clocks change that night, so this time comes twice or not at all. Choose another.
invalid-greater_than_equal = It must be at least { $ge }.
invalid-less_than_equal = It can be at most { $le }.
invalid-string_too_long = It can have at most { $max_length } characters.
invalid-too_long = The list can have at most { $max_length } items.
invalid-long-name-in-list = Each name can have at most { $max_length } characters. Put commas between the names.
invalid-string_pattern_mismatch = That is not a link. A link starts with https:// and has no spaces.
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
settings-categories-first = A field apart is for one category, so the categories come first.
settings-no-season = ⚠ No season is set, so nobody is seeded until you set one.
turnout-in-groups = More than { $most } players would play in groups, so this holds only for groups:
turnout-fits = At most about <b>{ $count }</b> players can finish before the hall closes.
turnout-none-fits = ⚠ Not even two players are sure to finish before the hall closes.
turnout-in-one-field = That is if no category plays apart. If one does, /draw shows the finish.
turnout-too-high = ⚠ <b>More have applied than fit the evening: { $count }.</b>
turnout-remedies = More tables, more time or a quicker format would help. A cap takes nobody's place, but puts later applicants on a waiting list.
button-cap = Cap at { $count }
button-cap-as-it-is = Take no more than these { $count }
button-club-settings = Fee, season, seeding ›
button-players-beginners = Beginners: about { $minutes } min a set
button-players-mixed = Mixed: about { $minutes } min a set
button-players-club = Club players: about { $minutes } min a set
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
new-again = For the same as <b>{ $title }</b> on another day, just type the date.
button-new-again = Same as last time: { $title }
new-ask-day = On which day? Type a date, such as 26 March. The first matches are at { $time }, unless you type a time too.
new-ask-day-and-time = When are the first matches? Type a date and a time, such as 26 March 10:00.
new-ask-time = At what time are the first matches on { $day }? Tap or type it.
button-pace-measured = As measured last time: { $minutes } min a set
button-pace-as-before = As last time: { $minutes } min a set
new-pace-measured = The minutes of a set are as measured last time.
new-locks-results = ⚠ Once this is made, the results of <b>{ $title }</b> can no longer be corrected. Its documents stay under /export.
button-change-more = Change something else
button-web-form = A web form, and a laptop on the day
button-keep-running = Keep the bot running until the day
new-web-form = With no server, I can stay switched off until the day. Players then apply through a web form of yours, such as a Google form, which the poster and the announcement lead to. It should ask for the full name{ $has_faculty ->
    [no] {""}
   *[yes] , faculty
}{ $has_student_id ->
    [no] {""}
   *[yes] , student ID
}{ $has_category ->
    [yes] , category
   *[no] {""}
}.
new-confirm = Make this tournament? /settings can change any of it later.
button-create = Make it
new-done = ✅ <b>The tournament is made.</b> What is left:
new-step-group = Add me to the players' group as an admin, and send <code>/here@{ $bot }</code> there.
new-step-referees = Invite referees with /staff.
new-step-share = Share this link, or print a poster from /export: { $link }
new-step-poster = Print the poster from /export. It leads to your web form.
new-step-switch-off = Then switch me off. On the day, start me well before the players come, and send me the form's spreadsheet.
new-done-sheet = If players also apply through a web form, send me its spreadsheet.
button-trial = Hold a trial first

## Elsewhere

players-may-report = After a match, tap “I won” or “I lost” under /me or your next calls. A loss counts at once, and a win when your opponent confirms it.

log-Cancelled = cancelled the tournament

staff-command-settings = Time, place, tables and house rules
staff-command-new = Make a tournament
