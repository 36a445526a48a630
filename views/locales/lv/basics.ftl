language-name = Latviešu

## Dates, as Unicode date patterns

pattern-day-time = EEEE, d. MMMM, HH:mm
pattern-year-day-time = EEEE, y. 'gada' d. MMMM, HH:mm
pattern-date = y. 'gada' d. MMMM

## Stages

stage-group = { $group } apakšgrupa
stage-decider = { $group } apakšgrupas izšķirošā spēle
stage-playoff = { $round ->
    [4] Pusfināls
    [8] Ceturtdaļfināls
    [16] Astotdaļfināls
   *[other] Labāko { $round } kārta
}
stage-bronze = Spēle par 3. vietu
stage-final = Fināls

## What decided a place in a group

criterion-points = punkti
criterion-head_to_head = savstarpējās spēles
criterion-discs_between = kauliņu starpība savstarpējās spēlēs
criterion-discs_overall = kauliņu starpība visās apakšgrupas spēlēs
criterion-decider = izšķirošās spēles
criterion-lot = loze

signer-bot = bots
signer-unknown = kāds

## Words that people type, with spaces between them. Letter case and diacritics do not matter.

typed-yes = jā
typed-no = nē
typed-both = abi abas
typed-open = atvērt
typed-close = slēgt aizvērt
