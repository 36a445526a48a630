announcement =
    📣 <b>Ziņa no organizatoriem</b>
    { $text }

announce-ask = Ieraksti paziņojumu; rakstzīmju limits: { $limit }. Pirms nosūtīšanas tu to vēl redzēsi.
announce-too-long = Šajā tekstā ir par daudz rakstzīmju ({ $length }), tāpēc nekas nav nosūtīts.
announce-confirm = Sūtīt to dalībniekiem, tiesnešiem, organizatoriem un grupas čatam? Čati: { $count }.
button-send = Sūtīt
announce-sending = Paziņojums ir ceļā. Čatu skaits: { $count }.
announce-report = Paziņojums nosūtīts { $reached } no { $count } čatiem.

refused-nobody_to_tell = Vēl nav, kam to sūtīt: nav ne dalībnieku ar Telegram, ne citu rīkotāju, ne grupas. Nekas nav nosūtīts.

staff-command-announce = Uzrakstīt visiem
