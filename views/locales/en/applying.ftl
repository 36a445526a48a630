apply-welcome-back = Welcome back! If nothing has changed since last time, tap the button.
button-apply-again = I am { $who }
apply-summary = <b>Check your application</b>
apply-unusual-id = ⚠ Is this ID right? Most look like 000RDB000. If it is, go ahead; if not, go back.
apply-what-we-store = Everyone will see your name{ $has_faculty ->
    [no] {""}
   *[yes] {" "}and faculty
}{ $has_category ->
    [yes] {" "}and category
   *[no] {""}
} in the results.{ $has_student_id ->
    [no] {""}
   *[yes] {" "}Your student ID shows that you are a student; only you and the staff see it, and it is erased { $days ->
        [one] { $days } day
       *[other] { $days } days
    } after the tournament.
} Your Telegram account is kept to call you to your table. More: /privacy
apply-accept = By confirming (or typing “yes”), you apply and accept { $audience ->
    [club] the tournament's rules
   *[students] the regulation
}.
button-submit = Confirm and apply
apply-done = ✅ <b>You are in, { $name }!</b> Your player number is { $number }.
apply-done-waiting = Your application is saved, { $name }, but all places are taken just now.
apply-what-next = /me shows where you stand, and /rules how to play.
apply-linked = ✅ This account now belongs to your entry, so your calls will come here.
apply-linked-but-out = This account now belongs to your entry.
apply-claim-sent = That student ID is already entered under another name. I have asked the organisers to check, and will write if they attach it to your account. If you mistyped the ID, /apply again.
apply-claim-by-name = Someone of your name{ $has_faculty ->
    [no] {""}
   *[yes] {" "}and faculty
} is already entered, probably you. I have asked the organisers, and will write once they attach that entry to your account, or give you one of your own.
apply-own-entry = ✅ The other entry is someone else's, so you now have your own.
apply-guest-taken-back = ✅ The other entry of your name was taken back, so you now have your own.
apply-claim-refused = The organisers say that the entry you asked for is someone else's, and I could not make one for you.

reminder = 🎱 <b>The tournament begins in a few hours.</b> If you cannot come, please /withdraw.

entry-moved-up = 🎉 A place came free, and you are off the waiting list.
entry-unlinked = The organisers have detached your account from the entry. If it is yours, please talk to them.

last-call = ⏰ <b>Last call:</b> applications close at { $when }. Players so far: { $count }.
applications-closed = Applications have closed, with { $count ->
    [one] { $count } player
   *[other] { $count } players
}. First matches: { $when }.

attached-title = <b>Now on Telegram: { $count }</b> of those who were entered without it. Each gave the same name and student ID.
attached-note = I keep this list current, without a sound. If an account is someone else's, detach it on the player's card, under /players.
button-unlink = Detach the account
unlink-done = The account is detached from { $player }.
unlink-confirm = Detach the account that <b>{ $player }</b> has now? It may have been attached since you were last told; /log shows when.
entry-claimed-earlier = Someone has asked for the entry of <b>{ $player }</b> under another name. Attach their account?
entry-claimed = ⚠ Someone applied as <b>{ $name }</b>{ $aside } with the student ID { $student_id }, which belongs to <b>{ $player }</b> from the sign-up sheet. Is that the same person?
entry-claimed-by-name = ⚠ Someone applied as <b>{ $name }</b>{ $aside }, and <b>{ $player }</b> is already entered as a guest. Is that the same person?
button-not-the-same = No, it is someone else
claim-refused = The entry stays as it is. I could not enter the other person, and have told them why.
claim-fits-another = It could also be { $player }. If you say no, I ask about them next.
claim-not-this-one = The entry of { $player } stays as it is.
claim-entered-apart = They now have an entry of their own, as player { $number }.
claim-guest-taken-back = The tap on a regular is taken back, but <b>{ $name }</b> has also applied in Telegram, and so is now entered as player { $number }.
button-link = Yes, attach their account
link-done = { $player } now gets calls on Telegram.
link-done-but-out = The account is attached, but { $player } is no longer in the tournament.

hint-confirm = Tap a button below, or type “yes” to confirm.

refused-too_many_players = A tournament can have at most { $limit } players, and that would be more.
refused-not_linked = { $player } has no Telegram account here.

log-Applied = applied: { $player }
log-Unlinked = detached the account of { $player }

command-apply = Apply to play
