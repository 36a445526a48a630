language-name = English

## Dates, as Unicode date patterns

pattern-day-time = EEE d MMMM, HH:mm
pattern-year-day-time = EEE d MMMM y, HH:mm
pattern-date = d MMMM y
ordinal = { $number }{ $form ->
    [one] st
    [two] nd
    [few] rd
   *[other] th
}
place-of = { $place } of { $players }

## Stages

stage-group = { $format ->
    [round_robin] Round robin
    [swiss] Swiss rounds
   *[other] Group { $group }
}
stage-decider = { $format ->
    [round_robin] Decider
   *[other] Group { $group } decider
}
stage-swiss = Round { $round }
stage-playoff = { $round ->
    [4] Semi-final
    [8] Quarter-final
   *[other] Round of { $round }
}
stage-winners = Winners’ { $round ->
    [2] final
    [4] semi-final
    [8] quarter-final
   *[other] round of { $round }
}
stage-losers = Losers’ { $round ->
    [3] final
    [4] semi-final
   *[other] round of { $round }
}
stage-bronze = Third-place match
stage-final = Final
stage-second-final = Second final
tree-title = { $part ->
    [winners] Winners’ bracket
    [losers] Losers’ bracket
    [final] Final
   *[whole] Playoff
}
tree-from = { $part ->
    [losers] from the losers’ bracket
   *[winners] from the winners’ bracket
}
format-name = { $format ->
    [round_robin] Everyone plays everyone
    [knockout] Knock-out
    [double_elimination] Double elimination
    [swiss] { $rounds ->
        [one] One Swiss round
       *[other] { $rounds } Swiss rounds
    }{ $advance ->
        [0] {""}
       *[other] , top { $advance } to a playoff
    }
   *[groups] { $groups ->
        [one] One group
       *[other] { $groups } groups
    }, top { $advance } through
}
scoring-words = { $scoring ->
    [sets] Each set that you win gives a point
    [match] A win gives 2 points{ $draws ->
        [yes] , a draw 1
       *[no] {""}
    } and a loss 0
   *[regulation] A win gives 2 points, a loss 1 and a no-show 0
}

## What decided a place in a group

criterion-points = points
criterion-head_to_head = the matches between the level players
criterion-discs_between = { $unit ->
    [sets] set
   *[discs] disc
} difference between the level players
criterion-discs_overall = { $unit ->
    [sets] set difference in all matches
   *[discs] disc difference in all group matches
}
criterion-buchholz = Buchholz (the opponents' points)
criterion-berger = Berger (the opponents' points, weighed by the result)
criterion-progressive = the progressive score
criterion-decider = deciders
criterion-lot = the lot

signer-bot = the bot
signer-unknown = someone

## Words that people type, with spaces between them. Letter case and diacritics do not matter.

typed-yes = yes
typed-no = no
typed-back = back
typed-cancel = cancel
typed-small-talk = ok okay yeah yep nope hi hello hey thanks help
typed-both = both
typed-open = open
typed-close = close
