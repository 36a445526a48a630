language-name = English

## Dates, as Unicode date patterns

pattern-day-time = EEE d MMMM, HH:mm
pattern-year-day-time = EEE d MMMM y, HH:mm
pattern-date = d MMMM y

## Stages

stage-group = Group { $group }
stage-decider = Group { $group } decider
stage-playoff = { $round ->
    [4] Semi-final
    [8] Quarter-final
   *[other] Round of { $round }
}
stage-bronze = Third-place match
stage-final = Final

## What decided a place in a group

criterion-points = points
criterion-head_to_head = the matches between the level players
criterion-discs_between = disc difference between the level players
criterion-discs_overall = disc difference in all group matches
criterion-decider = deciders
criterion-lot = the lot

signer-bot = the bot
signer-unknown = someone

## Words that people type, with spaces between them. Letter case and diacritics do not matter.

typed-yes = yes
typed-no = no
typed-both = both
typed-open = open
typed-close = close
