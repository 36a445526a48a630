here-in-private = Pievieno mani { $audience ->
    [club] spēlētāju
   *[students] studentu
} grupai, iecel par administratoru ar tiesībām piespraust ziņas un nosūti <code>/here@{ $bot }</code> šajā grupā vai tēmā, kurā man jāraksta.
here-done = ✅ Paziņojumi un tabulas būs šeit.
trouble-pin = ⚠ Es nedrīkstu grupas čatā piespraust tabulas. Iecel mani par administratoru ar tiesībām piespraust ziņas.
trouble-rights = ⚠ Es nedrīkstu rakstīt grupas čatā. Atļauj man tur sūtīt ziņas vai iecel mani par administratoru.
trouble-kicked = ⚠ Mani izņēma no grupas čata. Pievieno mani atpakaļ vai nosūti <code>/here@{ $bot }</code> citā grupā.
trouble-refused = ⚠ Telegram neļauj man rakstīt grupas čatā. Iemesls ir servera žurnālā. Sūti <code>/here@{ $bot }</code> grupā, kurā drīkstu rakstīt.
trouble-chat-not-found = ⚠ Nevaru atrast grupas čatu. Pievieno mani grupai un nosūti tur <code>/here@{ $bot }</code>.
trouble-topic-not-found = ⚠ Mana tēma grupas čatā ir slēgta vai dzēsta. Nosūti <code>/here@{ $bot }</code> citā tēmā.

staff-command-here = Nosūti grupā, lai tabulas būtu tur
