## About the tournament

about-title = 🎱 <b>{ $name }</b>
about-venue = Where: { $venue }
about-start = First matches: { $when }
about-check-in = Check-in: { $opens } to { $closes }
about-apply-until = Apply by: { $when }
about-applications-closed = Applications have closed (deadline: { $when }).
about-organisers = Organised by: { $organisers }
about-prizes = Prizes: { $prizes }
about-contact = Questions: { $contact }
about-regulation = <a href="{ $url }">Read the regulation</a>
about-commitments =
    The draw and any lots follow from two secret seeds, fixed in advance. Their SHA-256 hashes:
    Draw: <code>{ $draw }</code>
    Lots: <code>{ $lots }</code>
about-draw-seed = Seed of draw no. { $number }: <code>{ $seed }</code>
about-lots-seed = Seed of the lots: <code>{ $seed }</code>
button-seeds = A fair draw: { $start }…

welcome-open = { $audience ->
    [club] Anyone
   *[students] Any RTU student
} can play, one against one. Never tried novuss? /rules explains it in a minute.
welcome-closed = You have no entry. If you would still like to play, ask a referee at the venue. /tables and /standings follow the play.
welcome-over = The tournament is over. /standings has the results.
button-apply = Apply
button-claim = I applied through the web form

players-none = Nobody is taking part yet.
players-title = <b>Players: { $count }{ $cap ->
    [0] {""}
   *[other] {" "}of { $cap }
}</b>
players-waiting = <b>Waiting list</b>

## Applying

apply-ask-name = { $steps ->
    [1] {""}
   *[other] <b>{ $step }/{ $steps }</b>{" "}
}What is your full name? Type it as it should stand on a diploma.
apply-welcome-back = Welcome back! If nothing has changed since last time, tap the button.
button-apply-again = I am { $who }
apply-ask-faculty = <b>{ $step }/{ $steps }</b> Which is your faculty?
apply-ask-student_id = <b>{ $step }/{ $steps }</b> Type your student ID. It is on your student card, and looks like 000RDB000.
apply-ask-category = <b>{ $step }/{ $steps }</b> Which is your category? The best three of each get diplomas.
button-no-category = No category
hint-name = A name needs 2 to 80 characters, with at least one letter.
hint-faculty = That faculty is not on the list. Tap one below.
hint-student_id = A student ID has letters and digits, at most 32.
hint-category = That category is not on the list. Tap one below.
hint-application-open = Your application is not sent yet. Go on below, or /cancel it.

details-name = Name: { $name }
details-faculty = Faculty: { $faculty }
details-student-id = Student ID: { $id }
details-category = Category: { $category }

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
apply-claim-sent = That student ID is already entered under another name. I have asked the organisers to check, and will write if they attach it to your account. If you mistyped the ID, /apply again.
apply-claim-by-name = Someone of your name{ $has_faculty ->
    [no] {""}
   *[yes] {" "}and faculty
} is already entered, probably you. I have asked the organisers, and will write once they attach that entry to your account, or give you one of your own.
apply-own-entry = ✅ The other entry is someone else's, so you now have your own.
apply-claim-refused = The organisers say that the entry you asked for is someone else's, and I could not make one for you.

button-field-name = Name
button-field-faculty = Faculty
button-field-student_id = Student ID
button-field-category = Category
edit-which = What would you like to change?
edit-ask-name = Type the full name.
edit-ask-faculty = Choose the faculty.
edit-ask-student_id = Type the student ID.
edit-ask-category = Choose the category.
edit-saved = ✅ Saved.

## /me

me-title = { $who } · player { $number }
me-accepted = You have a place. Be there by { $when }: { $venue }. I will call you to your table.
me-accepted-check-in = You have a place. Come to { $venue }, and check in from { $opens } to { $closes }; I will remind you.
me-waiting-list = You are number { $place } on the waiting list. I will write if a place comes free.
me-standby = You can come and check in all the same, from { $opens } to { $closes }{ $way ->
    [code] , with the QR code at the venue
   *[key] {""}
}: at the draw, the seats of those who stay away go to those waiting, in order.
me-standby-checked-in = ✅ You are checked in. If a seat is unclaimed at the draw ({ $when }), it goes to those waiting, in order.
me-no-seat = The draw is made, and you did not get a seat from the waiting list. If you are here, ask a referee: latecomers can often still join.
me-check-in-now = <b>Check-in is open until { $closes }.</b> Once you are at the venue ({ $venue }), tap “I am here” below.
me-check-in-by-code = <b>Check-in is open until { $closes }.</b> Scan the QR code at the referees' desk ({ $venue }).
me-checked-in = ✅ You are checked in. The draw is at { $when }, and I will send you what it gives.
me-withdrawn = You have withdrawn. To come back, /apply again.
me-withdrawn-late = You have withdrawn. To come back, ask a referee.
me-not-drawn = The draw was made without you, since you were not checked in. If you are here, ask a referee: latecomers can often still join.
me-starts = First calls at { $when }.
me-at-table = You are on <b>Table { $table }</b> now, against <b>{ $opponent }</b> ({ $stage }).
me-queue = Your next match is number { $place } in the queue: expect the call in { $earliest } to { $latest } minutes.
me-away = You are taking a break until { $until }.
me-waiting-for-opponent = Next for you: { $stage }. Your opponent is not known yet; stay near.
me-group-matches-done = { $format ->
    [groups] You have played all your group matches. I will write when the group is decided.
   *[other] You have played all your matches in this table. I will write when its places are decided.
}
me-next-round = You have no more to play in this round. I will send your next opponent when it is complete.
me-no-table-open = Every table is closed just now. I will call you once the referees open one.
me-over-without = The tournament is over, and you did not play in it. /standings has the results.
me-no-more-matches = You have no more matches. Thank you for playing!
me-final-place = You finished <b>{ $place }</b>.
prospect-open = You can still reach the playoff.
me-standing = <b>{ stage-group }</b>: place { $place }, with { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
me-still-to-play = Still to play: { $names }.
prospect-through = You are through to the playoff.
prospect-out = You will not reach the playoff.
prospect-needs_wins = { $wins ->
    [0] Just play your remaining matches, and you are through.
    [one] One more win makes sure of the playoff, if you play all your matches.
   *[other] { $wins } more wins make sure of the playoff, if you play all your matches.
}
prospect-needs_help = You can still reach the playoff, but it depends on other results or tie-breaks too.
button-edit = Change my details
button-withdraw = Withdraw

## Check-in, breaks and leaving

key-check-in = ✅ I am here
reminder = 🎱 <b>The tournament begins in a few hours.</b> If you cannot come, please /withdraw.
check-in-nudge = ⏰ You have not checked in yet.
check-in-needed = Only those who check in can play.

button-on-my-way = On my way
button-step-out = I need 10 min
button-leave = Leave
on-my-way-noted = Thanks! The referees can see that you are coming.
stepped-out = Until { $until } I will call other matches first. If there are none, I may still call you. This works once an evening.
button-come-back = I am back
came-back = Welcome back! Your break is over, and I call you as usual.
leave-confirm = Withdraw from the tournament? Your place goes to someone else.
leave-passed-on = Your match is on a table, so I have told the referees. Once they have settled it, you are withdrawn.
leave-in-mid-set = Your match is under way, so a referee settles it first.
button-stay-after-all = I stay after all
me-leaving = You have asked to leave, and are withdrawn once this match is settled.
leave-confirm-playing = Leave the tournament? Your played results stand, but { $format ->
    [swiss] a match that is already paired counts as a no-show, and you are not paired again
    [round_robin] your remaining matches count as no-shows
   *[other] your remaining matches count as no-shows, and you cannot go further
}.
cut-ends-it = Nothing would be left to play, so the tournament ends at once, with these winners:
button-leave-confirm = Yes, withdraw
button-stay = No, I stay

## News about an entry

entry-moved-up = 🎉 A place came free, and you are off the waiting list.
entry-checked-in = A referee has checked you in.
entry-check-in-undone = A referee has taken your check-in back.
entry-reinstated = You are back in the tournament.
entry-rejected = The organisers have rejected your application: { $reason }
entry-changed = The organisers have changed your details:
entry-withdrawn = A referee has withdrawn you from the tournament. If that is a mistake, tell them: they can take it back.
entry-withdrawn-as-asked = You are now withdrawn, as you asked. To come back, ask a referee.
entry-latecomer = { $format ->
    [groups] { $player } has joined Group { $group }
   *[other] { $player } has joined the tournament
}, so you have one more match.
entry-unlinked = The organisers have detached your account from the entry. If it is yours, please talk to them.
entry-merged = You were entered twice, and the staff have made that one entry. Your player number is { $number }.
entry-merged-away = The staff have merged your entry with one that was made from another Telegram account, which gets the calls now. If that is a mistake, please contact them (/info).

## Privacy

privacy =
    <b>What is stored</b>
    If you apply: your name{ $has_faculty ->
        [no] {""}
       *[yes] , faculty
    }{ $has_student_id ->
        [no] {""}
       *[yes] , student ID
    }{ $has_category ->
        [yes] , category
       *[no] {""}
    } and results. For everyone who writes here: the Telegram user id and language, and any answers to a form that is still open. For staff, also the Telegram name. If you ask to hear of the next tournament, that wish, until I have written.

    <b>Who sees it</b>
    Name{ $has_faculty ->
        [no] {""}
       *[yes] , faculty
    }{ $has_category ->
        [yes] , category
       *[no] {""}
    } and results are public: in the group chat, on the foyer screen and in the documents.{ $has_student_id ->
        [no] {""}
       *[yes] {" "}The student ID is seen only by you, the referees and organisers, and the sports office in the protocol.
    }

    <b>For how long</b>
    { $has_student_id ->
        [no] {""}
       *[yes] Student IDs are erased { $days ->
            [one] { $days } day
           *[other] { $days } days
        } after the tournament.{" "}
    }Results are kept. If you never apply, you are forgotten 30 days after your last message. Backups hold what was stored when they were made, until the organisers delete them.

    /forgetme erases your name{ $has_student_id ->
        [no] {""}
       *[yes] , student ID
    } and account at any time.{ $has_category ->
        [yes] {" "}Once you are in the draw, your category stays with the results.
       *[no] {""}
    }
forget-confirm = Erase your name{ $has_student_id ->
    [no] {""}
   *[yes] , student ID
} and account from this and all earlier tournaments? Results stay, under your player number. This cannot be undone.
forget-effect-before = You also withdraw, and your place goes to someone else.
forget-effect-playing = You also withdraw, and your remaining matches count as no-shows.
forget-passed-on = Your match is on a table, so I have told the referees. Once they have settled it, I erase your data, and tell you.
button-forget = Yes, erase my data
forgotten = Done: I have erased your data. Messages that were already sent stay in their chats.
