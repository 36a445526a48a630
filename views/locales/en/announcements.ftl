announcement =
    📣 <b>From the organisers</b>
    { $text }

announce-ask = Type the announcement, in up to { $limit } characters. You will see it before it goes out.
announce-too-long = That has { $length } characters, which is too many, so nothing was sent.
announce-confirm = Send this to the players, the staff and the group chat? Chats: { $count }.
button-send = Send it
announce-sending = On its way. Chats: { $count }.
announce-report = Your announcement reached { $reached } of { $count } chats.

refused-nobody_to_tell = There is nobody to send it to yet: no player with Telegram, no other staff and no group chat. Nothing was sent.

staff-command-announce = Write to everyone
