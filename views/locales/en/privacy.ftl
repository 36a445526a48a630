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
    } and account at any time. It first says what must stay.
privacy-regulars =
    <b>Regulars</b>
    The club remembers its players for later tournaments: the name, any category and rating, the Telegram account, and final places. A season's table is public. /forgetme erases you from these too, and your places stay under a number. Anyone without Telegram can ask an organiser to do that.
privacy-fee = The staff note whether you have paid the entry fee. Only they and you see that.
forget-effect-regular = You also leave the club's regulars, and your places in its seasons stay under a number.
forget-spares-regular = The club's regular { $regular } has not played with this account, and so is not erased. If that is you, ask an organiser to do it.
forget-confirm = Erase your name{ $has_student_id ->
    [no] {""}
   *[yes] , student ID
} and account from this and all earlier tournaments? This cannot be undone.
forget-effect-before = You also withdraw.
forget-effect-playing = You also withdraw, and { $format ->
    [swiss] an open match counts as a no-show unless its round is paired again
   *[other] your remaining matches count as no-shows
}.
forget-passed-on = Your match is on a table. Once it is settled, I erase your data, and tell you.
button-forget = Yes, erase my data
forgotten = Done: I have erased your data. Messages that were already sent stay in their chats.

log-Forgotten = erased the data of { $player }

command-privacy = What is stored about me
command-forgetme = Erase my data
forget-stays =
    <b>What stays</b>
    • Your results, under your player number. Where you were in the draw, { $audience ->
        [club] what the rankings rest on stays with them, such as a category.
       *[students] any faculty or category stays with them.
    }
    • Messages and documents that were already sent, and the organisers' backups. I take your name off my boards, but may not reach the oldest: ask an organiser to delete those.
    • An entry as a guest that was never joined to this account.
forget-effect-qualified = You also withdraw.
forget-after-the-end = I erase your data as soon as the running matches have ended the tournament, and tell you. If it goes on after all, you also withdraw.
