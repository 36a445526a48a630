draw-moved = The draw has moved to { $until }, and check-in runs until then. First calls at { $starts }.
draw-opening = 🎱 <b>{ $name } is open!</b>
draw-redrawn = 🔁 <b>The draw was made again:</b> { $reason }
draw-taken-back = ↩️ <b>The organisers have taken the draw back.</b> It no longer stands.
draw-taken-back-group = ↩️ <b>The organisers have taken the draw back.</b> It no longer stands. The next draw is at { $when }, from a new seed whose hash is below.
draw-format = { $format ->
    [groups] { $count } players in { $groups ->
        [one] one group
       *[other] { $groups } groups
    }. Playoff places in each: { $advance }.
   *[other] { $count } players. { format-name }.
}
draw-adjusted = The planned format was adjusted to the turnout and the time.
draw-verify = <b>A fair draw.</b> Its seed was fixed in advance, and is public from now on. With it, anyone can repeat the draw: see /rules_draw.
draw-your-group = 🎲 { $format ->
    [groups] You are in <b>Group { $group }</b>.
   *[other] <b>Everyone plays everyone.</b>
} You play { $sets ->
    [1] one set
   *[other] a match of { $sets } sets
} against each of:
draw-your-format = 🎲 You are in the draw: <b>{ format-name }</b>.
draw-your-opponent = { $stage }: you play <b>{ $opponent }</b>.
draw-your-bye = You have a bye in this round, which counts as a win.
draw-bye = • { $who }: a bye
draw-how-it-goes = { $format ->
    [knockout] Winners move on, and losers are out.
    [double_elimination] After one loss you play on in the losers’ bracket; after two you are out.
   *[other] { $scoring }; { $advance ->
        [0] the table gives the places
        [one] the group's winner goes to the playoff
       *[other] the top { $advance } go to the playoff
    }.
} Stay near, with the sound on: I will call you to your table.
round-later = You join from the next round that is paired, with no points yet.

draw-for-referees = The draw is made; first calls at { $when }. Open /desk to follow the tables and enter results.

add-joined = { $format ->
    [groups] { $player } has joined Group { $group }.
   *[other] { $player } has joined the tournament.
}

draw-preview = 🎲 <b>The draw is at { $when }.</b> It goes ahead by itself.
draw-present = Players in it, as things stand: <b>{ $count }</b>.
draw-if-all-come = Players, if all come: <b>{ $count }</b>.
draw-missing = Not checked in ({ $count }): { $names }
draw-standbys = From the waiting list, in the seats of those missing: { $names }
draw-too-few = A draw needs at least two players.
draw-planned = <b>Planned</b>
draw-alternatives = <b>Or tap another format</b>
matches-each = { $matches } { $format ->
    [groups] group{" "}
    [swiss] { $advance ->
        [0] {""}
       *[other] Swiss{" "}
    }
   *[other] {""}
}{ $matches ->
    [one] match
   *[other] matches
} a player
draw-option = { format-name }: { $matches_each }, until about { $finish }
draw-option-tight = ⚠ little to spare before closing time
draw-nothing-fits = ⚠ No format is sure to end by { $closes }. More tables or more time would help (/settings).
draw-option-late = ⚠ after closing time
button-format = { format-name }, until { $finish }
button-more-time = +{ $minutes } min
button-draw-now = Draw now
draw-made = ✅ The draw is made; first calls at { $when }. Until the first call, it can be made again or taken back. Starting play calls the first matches at once.
draw-early = ⚠ <b>Draw now, instead of at { $when }?</b>
draw-early-closes = Applications are open until { $when }. They would close now, and shut out everyone who has not applied yet.
draw-early-left-out = Left out of the draw, as not checked in or still waiting ({ $count }): { $names }
button-draw-early = Yes, shut them out and draw
button-take-back = Take the draw back
take-back-confirm = Take the draw back? Everyone is told, and the next draw gets a new seed.
take-back-reopens = Applications open again, until { $when }.
take-back-draw-as-planned = The draw is then at { $when }, as planned.
take-back-draw-soon = The draw's time has passed, so the next is in { $minutes } minutes, unless you move it in /settings.
button-take-back-confirm = Yes, take it back
draw-taken-back-staff = ↩️ The draw is taken back, and everyone is told. The next is at { $when }.
button-start-now = Start play now
button-redraw = Redraw
draw-started = Play has begun. /desk shows the tables.
redraw-ask = Why is the draw made again? Everyone will see the reason. Type up to { $limit } characters.
redraw-confirm = Redraw, with the reason “{ $reason }”? Tap a format to do it.
draw-postponed = ⚠ There was no draw: it needs two players, and I have { $count }. Check players in or /add them, then send /draw; or set new times in /settings.
draw-adjusted-to = The format that was set did not fit the turnout or the time. Instead: { format-name }.
check-in-extended-away = I was out of reach when check-in should have closed, so it runs until { $until }. The draw follows then.

log-CheckInExtended = moved the draw to { $until }
log-PlayStarted = started play

staff-command-draw = Format, more time, draw now or redraw
draw-postponed-too-many = ⚠ There was no draw. { refused-too_many_for_format } Then send /draw.
apart-who = { $category ->
    [Women] { $count } { $count ->
        [one] woman
       *[other] women
    }
    [Men] { $count } { $count ->
        [one] man
       *[other] men
    }
   *[other] { $count } in “{ $category }”
}
apart-came = { $who } came
apart-applied = { $who } applied
apart-verdict = { $came }: { $verdict ->
   *[apart] they play apart.
    [too_few] no field apart, which takes { $needed }.
    [ruled_apart] they play apart, as an organiser decided.
    [ruled_together] they play with the others, as an organiser decided.
    [no_opponent] too few for a field apart.
    [no_others] they stay in the main field, since too few others came.
}
apart-format = { format-name }: { $matches_each }
button-play-apart = { $category }: play apart after all
button-play-together = { $category }: play with the others
draw-planned-main = <b>Planned for the main field</b>
draw-your-field = “{ $division }” play apart, with places and prizes of their own.
log-ApartRuled = { $plays_apart ->
    [yes] let “{ $category }” play apart
   *[no] let “{ $category }” play with the others
}
seeding-outlook = Seeded { $by ->
    [season] by the season's table
   *[rating] by rating
}: { $count } of { $players }.
seeding-nobody = { $by ->
    [season] None of them has a place in the season's table yet, so chance alone decides.
   *[rating] ⚠ None of them has a rating, so chance alone decides. Send a sheet with a column “Rating”, or give one on a player's card under /players.
}
seeding-published = <b>Seeded { $by ->
    [season] by the season's table
   *[rating] by rating
}</b>
seeding-others = Not seeded, and so placed by chance: { $count }.
doc-seeding = { $by ->
    [season] Seeding, by the season’s table
   *[rating] Seeding, by rating
}
doc-column-seed-rank = Rank
doc-seeding-recipe = To repeat the draw, sort the players by the SHA-256 of SEED:draw:{ $number }:NUMBER, and then move the seeded to the front, by rank. { $format ->
    [groups] Cut that order into pots with one player for each group, sort each pot by the SHA-256 of SEED:pots:draw:{ $number }:NUMBER, and deal the players into the groups in turn.
    [swiss] In round one, the first of the top half meets the first of the bottom half, and so on. The last of an odd field has the bye.
    [round_robin] That order gives the order of play and the first strokes.
   *[knockout] Seed the bracket in that order: the first meets the last, and the first have the byes.
}
