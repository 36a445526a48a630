places-at-early-end = { $format ->
    [knockout] Players are placed by the round that they reached.
    [double_elimination] The unbeaten come first, unless they have left. Then players are placed by the round that they reached, and the winner of the final ahead of its loser.
    [groups] Dropped group matches count as level. Players are placed by the playoff round that they reached, if it has begun, and by how far they stand above level in their group.
   *[other] Dropped matches count as level, and the table gives the places{ $advance ->
        [0] {""}
       *[other] , after the round reached in the playoff
    }.
}

## Plain text, for PDF, XLSX, CSV and the bracket's picture

doc-overline = { $audience ->
    [club] Novuss tournament
   *[students] Student novuss tournament
}
doc-chief-referee = Chief referee
doc-for-organisers = For the organisers
doc-nobody = nobody
doc-font-note = [U+…] is the Unicode number of a character that this document’s fonts do not have.

## File names, in ASCII

doc-file-diplomas = diplomas
doc-file-diploma = diploma
doc-file-protocol = protocol
doc-file-results = results
doc-file-players = players
doc-file-bracket = bracket
doc-file-apply-poster = poster-apply
doc-file-check-in-poster = poster-check-in

# What Excel expects between a CSV file's fields where this language is spoken.
doc-csv-separator = ,

## Diplomas

doc-diploma = Diploma
doc-diploma-awarded = awarded to
doc-diploma-faculty = representing { $faculty }
doc-diploma-merit = { $place ->
    [1] for first place
    [2] for second place
   *[3] for third place
}
doc-diploma-in-category = { $merit } in the category “{ $category }”

## Posters

doc-poster-apply = Come and play
doc-poster-apply-how = Scan the code and apply in Telegram. It takes a minute.
doc-poster-form-how = Scan the code and fill in the form. It takes a minute.
doc-poster-no-telegram = No Telegram?
doc-poster-when = When
doc-poster-where = Where
doc-poster-deadline = Apply by
doc-poster-prizes = Prizes
doc-poster-contact = Questions
doc-poster-check-in = Check in here
doc-poster-check-in-how = Scan the code, then tap Start in Telegram.
doc-poster-check-in-label = Check-in
doc-poster-check-in-times = Opens at { $opens }, closes at { $closes }
doc-poster-draw = Draw
doc-poster-start = First matches
doc-poster-no-phone = No phone?
doc-poster-ask-referee = A referee will check you in

## The bracket

doc-bracket-bye = bye
doc-bracket-loser = semi-final loser
doc-bracket-table = Table { $table }
doc-bracket-seats = { $format ->
    [swiss] { $group }1 is the first qualifier from the Swiss rounds.
   *[other] { $group }1 is the first qualifier from group { $group }.
}
doc-bracket-struck = A player who is struck out missed the match.
doc-bracket-cut = Shown from the round of { $places }, to stay legible. The protocol lists every match.

## The public results

doc-results = Results
doc-results-state = { $phase ->
    [finished] Final results.
    [cancelled] The tournament was cancelled.
   *[other] Not final: as of { $time }.
}
doc-results-next = The next places
doc-results-ended-early = The tournament was ended early.

## The protocol

doc-protocol = Tournament protocol
doc-check-in-list = Check-in list
doc-protocol-footer = Holds student IDs: not for publication
doc-state = { $phase ->
    [finished] Final results, as of { $time }.
    [cancelled] The tournament was cancelled. As of { $time }.
   *[other] Not final: as of { $time }. Empty boxes can be filled in by hand.
}
doc-format = { $format ->
    [groups] Players: { $players }. Groups: { $groups }. Into the playoff from each group: { $advance }.
   *[other] Players: { $players }. Format: { format-name }.
}
doc-ended-early = The organisers ended the tournament early; matches dropped: { $unplayed }.
doc-organisers = Organisers: { $organisers }

## Sections. Each title also names a sheet, so it has at most 31 characters.

doc-places = Final places
doc-faculties = Faculty table (house rule)
doc-categories = Categories
doc-groups = { $format ->
    [groups] Groups
   *[other] Cross-table
}
doc-playoff = { $format ->
    [double_elimination] Double elimination
   *[other] Playoff
}
doc-players = Players
doc-participants = Participants by faculty
doc-seeds = Draw and lots

doc-column-number = No.
doc-column-name = Name
doc-column-overall-place = Overall place
doc-column-status = Status
doc-column-present = Present
doc-column-group = Group
doc-column-points = Points
doc-column-credit = Credit
doc-column-discs = { $unit ->
    [sets] Sets
   *[discs] Discs
}
doc-column-score = Sets or discs
doc-column-sets = Sets
doc-columns-swiss = Buch. Berg. Prog.
doc-bye-mark = bye
doc-column-place = Place
doc-column-final-place = Final place
doc-column-scorers = Who earned the points
doc-column-match = Match
doc-column-stage = Stage
doc-column-player = Player
doc-column-opponent = Opponent
doc-column-winner = Winner
doc-column-discs-left = Loser’s discs
doc-column-drawn = In the draw
doc-column-played = Played at least one match
doc-no-faculty = No faculty
doc-total = Total
doc-category-winners = category winners
doc-column-what = Item
doc-column-value = Value

doc-status = { $status ->
    [playing] in the draw
    [played] played
    [did_not_play] did not play
    [absent] not checked in
    [withdrawn] withdrew
    [taken_back] entry taken back
    [disqualified] disqualified
    [checked_in] checked in
    [waiting_list] waiting list
    [rejected] rejected
   *[accepted] accepted
}
doc-check-in-lead = Accepted: { $count }. The empty lines are for late entrants.
doc-waiting-list = Waiting list

doc-places-lead = { $format ->
    [groups] Those who lost in the same playoff round share a place, and whoever missed that round follows them. Then come those who did not qualify, sharing by their place in the group.
   *[other] A place is 1 plus the number of players ahead. Those who lost in the same round of a bracket share one.
}
doc-places-by-table = The places are those of the cross-table.
doc-categories-lead = The best three of each category, by final place, among those who played and { $format ->
    [double_elimination] did not end with a missed match
   *[other] missed no playoff match
}.
doc-faculties-lead = A house rule, not an official Rector Cup formula. Points for places 1 to 4: { $places }; { $format ->
    [groups] a lost quarter-final: { $quarter }; an earlier playoff loss: { $playoff }
   *[other] places 5 to 8: { $quarter }; places 9 to 16: { $playoff }
}; anyone else who played: { $played }. Players who count for a faculty: its best { $best }. The best place separates level faculties.
doc-faculties-so-far = These are the points so far.

doc-not-played-mark = w/o
doc-dropped-mark = dropped
doc-groups-lead = { $format ->
    [swiss] A row holds one player’s points in each round, with the opponent’s number{ $unit ->
        [sets] {" "}and the sets
       *[discs] {" "}and any discs that were counted
    } in small print. { $scoring }; a bye counts as a win. Equal points are parted by Buchholz, Berger, the progressive score and the lot.
   *[other] A row holds one player’s points against the opponent whose number heads the column. { $scoring }. { $unit ->
        [sets] The small figures are the sets, and “Sets” is their difference.
       *[discs] The small figure is the discs that the loser had left, where they were counted, and “Discs” is their sum.
    }
} “w/o” marks a match that was not played.
doc-note-tie = Level on points ({ $points }), placed by { $criterion }: { $names }.
doc-note-tie-disqualified = { $player } is also level on points ({ $points }), so the tie-breaks began with their matches counted too.
doc-note-decider = Decider: { $result }.
doc-note-no-show = No-show: { $player }, against No. { $numbers }.
doc-note-withdrew = { $when ->
    [during_group] { $format ->
        [groups] Withdrew during the group stage, and cannot qualify
       *[other] Withdrew
    }: { $player }.
    [during_playoff] Withdrew during the playoff: { $player }.
   *[before_playoff] Withdrew after the group matches: { $player }.
}
doc-note-qualified = Into the playoff: { $seats }.
doc-note-to-play = Still to play (the first of each pair has the first stroke): { $pairs }.
doc-note-deciders-to-play = Deciders still to play: { $pairs }.
doc-note-missed = Missed match { $number }: { $names }.
doc-winner-of = winner of match { $number }
doc-loser-of = loser of match { $number }

doc-seeds-lead = Two secret random seeds were made with the tournament, and their SHA-256 hashes, the commitments, were published. A seed that matches its commitment was not changed afterwards. That does not prove that the server’s owner could not read it.
doc-draw-commitment = Draw: commitment
doc-draw-seed = Draw: seed
doc-lots-commitment = Lots: commitment
doc-lots-seed = Lots: seed
doc-still-secret = not revealed yet
doc-seeds-draw = To repeat the draw, sort the players by the SHA-256 of SEED:draw:{ $number }:NUMBER, and { $format ->
    [knockout] seed the bracket in that order: the first meets the last, and the first have the byes.
    [double_elimination] seed the bracket in that order: the first meets the last, and the first have the byes.
    [swiss] pair the first with the second, the third with the fourth, and so on, for round one.
    [round_robin] that order gives the order of play and the first strokes.
   *[groups] deal them into the groups in turn (8.4).
}
doc-seeds-latecomers = Joined after the draw: { $names }.
doc-seeds-lots = In a lot, the player with the lower SHA-256 of SEED:lot:NUMBER comes first.
doc-bracket-continued = { $title }, continued
doc-bracket-listed = Before the round of { $places }, only the pairs that are due are shown. The protocol lists every match.
doc-column-division = Field
