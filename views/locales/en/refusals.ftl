## Each says why, and what to do instead.

refused-no_tournament = There is no tournament yet. Please come back later; an organiser makes one with /new.
refused-cancelled = This tournament has been cancelled.
refused-finished = The tournament is over. /bracket has the results, and a referee can still /correct one.
refused-unfinished = { $name } is not over yet. Change it in /settings, or cancel it there first.
refused-not_finished = Diplomas are ready once the final and the third-place match are over.
refused-no_podium = The picture of the results is ready once the tournament has its winners.
refused-fixed_by_draw = “{ $setting }” cannot change after the draw. Until the first call, /draw can redraw in another format, or take the draw back.
refused-fixed_by_results = “{ $setting }” cannot change now: it has already decided a group.
refused-fixed_by_start = “{ $setting }” cannot change, since play has begun. /pause stops the calls.
refused-faculty_in_use = { $faculty } cannot be removed while it has players. Tap “Rename or merge one” instead.
refused-cap_below_accepted = { $count } players already have a place, so the cap cannot be lower than that.

refused-applications_closed = Applications closed: { $when }. If you would still like to play, ask a referee at the venue.
refused-already_applied = You have already applied, as { $player }. /me shows where you stand.
refused-application_rejected = The organisers have rejected your application. If that is a mistake, please contact them (/info).
refused-student_id_taken = Another entry has that student ID. Check it for a typo; if it is right, contact the organisers (/info).
refused-unknown_faculty = That faculty is not on the list, which has: { $faculties }.
refused-too_many_players = A tournament can have at most { $limit } players, and that would be more.
refused-not_applied = You have no entry. Send /apply, or ask a referee if applications have closed.
refused-unknown_player = No player fits “{ $query }”. /players lists the names and numbers.
refused-already_linked = { $player } already has a Telegram account here.
refused-not_taking_part = { $player } is not taking part. A referee can change that, under /players.
refused-not_withdrawn = { $player } is already in the tournament.
refused-not_leaving = { $player } is not waiting to leave, so nothing has changed.
refused-being_erased = { $player } has asked for their data to be erased, and that cannot be taken back.
refused-faculty_fixed = After the draw, your results count for your faculty, so only the organisers can change it. Please ask them (/info).
refused-not_linked = { $player } has no Telegram account here.
refused-same_entry = That is the entry of { $player } itself. Choose the other one.

refused-no_check_in = This tournament has no check-in: everyone with a place is drawn. Just come.
refused-check_in_not_open = Check-in is not open yet. It opens: { $when }.
refused-check_in_closed = Check-in has closed, and the draw is made. Ask a referee: latecomers can join until the playoff begins.
refused-check_in_needs_code = To check in, scan the QR code at the referees' desk, or ask a referee there.
refused-already_checked_in = { $player } is already checked in.
refused-not_checked_in = { $player } is not checked in.

refused-not_drawn = The draw has not been made yet. /info has the times, and /players who is taking part.
refused-already_drawn = The draw is already made. A referee can still /add a latecomer or /withdraw a player.
refused-too_few_players = A draw needs two players, and I have { $count }. Check players in or /add them first.
refused-play_has_begun = Play has begun, so the draw stands. A referee can still /add a latecomer or /withdraw a player.
refused-playoff_has_begun = The playoff has begun, so nobody can join any more.
refused-no_group_open = Every group is full or has finished its matches, so nobody can join any more.
refused-no_opponent_free = Everyone whom a latecomer could meet has been called already, so nobody can join the bracket now.
refused-no_round_left = The last round has been paired, so nobody can join now.
refused-bad_score = This match has up to { $sets } sets, so its score can be: { $scores }. Type it after the players, the first one's sets first.
refused-one_set = This match is one set, so it has no score in sets. Name the winner first, and if counted add the loser's discs: <code>/result 12 7 3</code>.
refused-cut_not_fair = That cut is no longer possible, since play has moved on. /shorten shows what is.
refused-nothing_played = No match has been played yet, so there is nothing to place the players by. To call the tournament off, use /settings.
refused-no_playoff = This tournament has no playoff: its table gives the places. See /standings.

refused-same_player = That names { $player } twice. Give two different players.
refused-no_such_match = { $player } and { $opponent } have no match against each other. Check the numbers, or send /result alone and tap.
refused-match_changed = That match has other players now. /desk or /me shows how things stand.
refused-already_played = { $match } already has that result, so nothing has changed.
refused-not_played = { $match } has no result to change. Enter one with /result.
refused-not_running = { $match } is not on a table now.
refused-bad_discs = The loser has 1 to { $limit } discs left. Leave the number out if nobody counted.
refused-nothing_to_undo = There is nothing to undo: only your own last result can be, and only once. /correct changes any result.
refused-unknown_table = Tables are numbered from 1 to { $limit }.
refused-table_busy = Table { $table } is not free. Choose another.
refused-table_already_open = Table { $table } is already open.
refused-table_already_closed = Table { $table } is already closed.
refused-already_paused = Play is already paused. /resume goes on.
refused-not_paused = Play is not paused.
refused-stepped_out_before = You can step out only once an evening. If you need more time, ask a referee.
refused-needed_at_table = No other match can take your table just now, so the call stands. If you cannot come, ask a referee.
refused-match_under_way = Your match should be under way by now. If you need a break, ask a referee.

refused-last_organiser = The last organiser cannot be removed. Invite another with /staff first.
refused-already_staff = You already have that role, so the link is still unused. Pass it on to the person it is for.
refused-referees_only = Only referees can do that. Please ask one at the desk.
refused-organisers_only = Only organisers can do that. Please ask one of them.
refused-anonymous = I cannot tell who you are while you write as the group. Turn off “Remain anonymous”, and send it again.
refused-invitation_spent = That link has been used, or has expired. Ask for a new one.
refused-stale_button = That button is out of date. Send the command again.
refused-question_closed = That question is closed: it was answered, or a later one took its place.
