credit-rule = A dropped match counts as level: both players get a credit of { $level }.
parting = { $winner } and { $loser } shared a place, and were parted for the prize by { $step }.
parting-in-category = { $winner } and { $loser } share a place, and were parted for the prize in “{ $category }” by { $step }.
parted-by-wins = wins less losses
parted-by-difference = the difference in discs or sets
parted-by-lot = the lot
