button-add = Add a player

card-guest = No Telegram account: call them aloud, or give them a link to attach one.
button-guest-link = Link for their phone
guest-link =
    Pass this to { $player } only. It attaches the account that opens it, once, until { $until }:
    { $link }
add-ask-name = Type the new player's full name. { $has_faculty ->
    [no] You can add several players, one to a line.
   *[yes] You can add the faculty after a comma, and several players one to a line.
}
add-entered-before = { $name } is already entered, as player { $number }.
add-left-before = { $name } was player { $number }, but is not taking part now. To change that, use <code>/checkin { $number }</code>.
add-id-filled-in = { $player } is already entered, as player { $number }, and now has that student ID.
add-left-out = ⚠ “{ $name }” is left out. { $why }
add-unused = ⚠ { $name }: “{ $text }” is not saved.
add-namesake = { $name }{ $has_faculty ->
    [no] {""}
   *[yes] {" "}of that faculty
} is already entered, as player { $number }. Is this another person? If not, cancel, and use <code>/checkin { $number }</code>.
add-namesake-left = { $name } was player { $number }, but is not taking part now. Is this another person? If not, cancel, and use <code>/checkin { $number }</code>.
button-add-anyway = Yes, add another
add-done = ✅ { $name } is added, as player { $number }.

staff-command-add = Add a guest or latecomer: NAME{ $has_faculty ->
    [no] {""}
   *[yes] , FACULTY
}
add-done-many = ✅ { $count } players are added, as numbers { $first } to { $last }. /players lists them.
add-like-a-regular = ⚠ { $name } is new to the club, but is spelt much like { $regular }. If they are one person, merge them in /regulars.
