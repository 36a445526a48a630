about-title = 🎱 <b>{ $name }</b>
about-venue = Where: { $venue }
about-start = First matches: { $when }
about-check-in = Check-in: { $opens } to { $closes }
about-apply-until = Apply by: { $when }
about-form = No Telegram? <a href="{ $url }">Apply through the web form</a>.
about-form-only = <b>Apply here:</b> { $url }
about-applications-closed = Applications have closed (deadline: { $when }).
about-organisers = Organised by: { $organisers }
about-prizes = Prizes: { $prizes }
about-contact = Questions: { $contact }
about-regulation = <a href="{ $url }">Read the regulation</a>
about-back-on-the-day = Today is the day. Send me the web form's spreadsheet as a file, if you have not yet. Then share this link, so that players get their calls in Telegram: { $link }
about-commitments =
    <b>A fair draw.</b> Chance comes from two secret seeds, one for the draw and one for lots. They are fixed in advance, and anyone can check that afterwards by their SHA-256 hashes.
    Draw: <code>{ $draw }</code>
    Lots: <code>{ $lots }</code>
about-draw-seed = Seed of draw no. { $number }: <code>{ $seed }</code>
about-lots-seed = Seed of the lots: <code>{ $seed }</code>
button-seeds = A fair draw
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

button-review = Review entries

command-players = Who is taking part
command-info = Time, place and organisers
about-lots-revealed = <b>Fair lots.</b> Their seed was fixed in advance, and is public from now on. With it, anyone can check any tie that the lot decided: see /rules_draw.
