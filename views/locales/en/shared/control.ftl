# The control page. start.py opens it on the bot's own computer.

control-language = English
control-private = This page holds the keys to the bot. Keep it off the projector.
control-gone = Stopped
control-gone-how = You can close this tab. To go on, open <code>start.py</code> again.
control-quit = Quit
control-back = ← Back

## The token

control-real = Use it for real
control-real-why = You need a bot of your own, which Telegram gives for free. Nothing from the rehearsal is carried over.
control-step-open = Open <a href="https://t.me/BotFather" target="_blank">@BotFather</a> in Telegram. Do it on this computer, in the app or at <a href="https://web.telegram.org" target="_blank">web.telegram.org</a>, so that you can copy its answer.
control-step-newbot = Send it <code>/newbot</code>. It asks for a name, and then for a username that ends in “bot”.
control-step-copy = It answers with a long <b>token</b>. Copy the token, or the whole message, and paste it here.
control-token = Token
control-token-use = Start the bot
control-token-trying = Asking Telegram…
control-token-kept = Whoever has the token controls the bot. It is kept on this computer, in the file <code>.env</code>, and is not shown again.
control-to-rehearsal = ← Back to the rehearsal
control-token-change = Use another token
control-token-lost = The saved token does not work
control-token-again = Send <code>/token</code> to <a href="https://t.me/BotFather" target="_blank">@BotFather</a>, choose your bot, and paste the answer here. Your tournaments are kept.
control-token-malformed = That is not a whole token. A token has digits, a colon, and then about 35 letters and digits. Copy it again from @BotFather's message.
control-token-refused = Telegram does not know that token. Part of it may be missing, or a newer one has replaced it. Copy it again from @BotFather's latest message.
control-token-no-network = Telegram did not answer, so the token could not be tried. Check that this computer is online (some Wi-Fi needs a sign-in first), and paste the token again.
control-token-not-saved = The token is right, but it could not be saved. Check that the disk has room, and that you may write in this folder.

## How the bot is

control-starting = The bot is starting…
control-running = @{ $bot } is running
control-no-telegram = The bot cannot get its messages from Telegram, and keeps trying. Check that this computer is online, and that no other computer runs the same bot.
control-trouble = Something is failing, and the bot keeps trying.
control-stopped = The bot has stopped
control-failed = Mend this, and then start it again:
control-crashed = It met a fault of its own. The window in which it was started has the details.
control-restart = Start it again

## The next step

control-organiser = Become the organiser
control-organiser-how = Scan the code with your phone's camera, or open the link, and tap <b>Start</b> in Telegram. It works once: whoever is first becomes the organiser.
control-new = Make a tournament
control-new-how = Send <code>/new</code> to the bot in Telegram, and answer its questions. The first time, hold the trial that it offers.
control-applying = Applications are open. Players with a place: <b>{ $count }</b>. Share this link, or print the poster from <code>/export</code>. Leave this computer on and online.
control-off = Players apply through your web form, so you can stop the bot now. Open <code>start.py</code> again on the day, well before { $when }, and send the bot the form's spreadsheet.
control-the-day = Players with a place: <b>{ $count }</b>. Send the bot your web form's spreadsheet in Telegram, if you have not yet. Then share this link, so that players get their calls there.
control-under-way = Players with a place: <b>{ $count }</b>. You run the tournament in Telegram: <code>/help</code> lists what you can do. Leave this computer on and online.

## Checks

control-checks = Checks
control-checking = Checking…
control-check-again = Check again
control-sleep = Sleep
control-awake = The bot keeps this computer awake. Closing a laptop's lid may still put it to sleep.
control-not-awake = The bot could not keep this computer awake. Turn off sleep in its power settings, and leave the lid open.

## The foyer screen

control-foyer = Foyer screen
control-foyer-what = The tables, the next calls and the standings, for a projector.
control-foyer-open = Open the foyer screen
control-phones-what = Players without Telegram can follow their matches on it. Anyone on this network will then see the names and results, but never this page.
control-phones-open = Let phones on this network see it
control-phones-on = Phones on the same network can open it here. The projector shows a code too.
control-phones-help = Try it with your phone. If it does not open, allow Python in this computer's firewall. A university's Wi-Fi may keep devices apart; a phone's hotspot usually does not.
control-phones-other = Try { $host } instead
control-phones-close = Close it to phones
control-phones-no-network = Phones can see it too, once this computer is on a network.
control-phones-moved = This computer's network has changed. Try again.
control-phones-failed = The foyer screen could not be opened to phones.

## Backup and stopping

control-backup = Backup
control-backup-what = One file with all tournaments. It holds personal data, so give it only to the next organiser.
control-backup-save = Save a backup
control-backup-failed = The backup could not be made.
control-stopping = Stopping
control-stop-what = Closing this tab leaves the bot running. Open <code>start.py</code> to get the page back.
control-stop = Stop the bot
control-stop-safe = Everything is saved, and will be there at the next start.
control-stop-applying = Everything is saved, but players will get no answer, and Telegram keeps their messages for only a day.
control-stop-playing = The tournament is under way. Everything is saved, but nobody can check in, be called or enter a result until you start it again.
control-stop-yes = Yes, stop it
