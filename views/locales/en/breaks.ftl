button-step-out = I need 10 min
stepped-out = Until { $until } I will call other matches first. If there are none, I may still call you. This works once an evening.
button-come-back = I am back
came-back = Welcome back! Your break is over, and I call you as usual.

refused-stepped_out_before = You can step out only once an evening. If you need more time, ask a referee.
refused-needed_at_table = No other match can take your table just now, so the call stands. If you cannot come, ask a referee.
refused-match_under_way = Your match should be under way by now. If you need a break, ask a referee.
refused-break_before_play = Play has not begun, so keep your break for later: you have only one an evening.
refused-not_on_break = You are not on a break, so nothing has changed. /me shows what is next for you.

log-SteppedOut = stepped out: { $player }
log-CameBack = back from a break: { $player }
call-is-over = That call is over, so you still have your break. To take it now, open /me.
