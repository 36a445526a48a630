refused-no_regulars = Only a club's tournament, or one in a season, remembers its players.
refused-regular_gone = That regular has been merged, renamed or erased since. /regulars shows the list as it is now.
refused-regulars_met = Both have a place in “{ $name }”, so they are two people. If that is wrong, first amend that stage: /season, then Stages.
refused-regulars_both_entered = Both are entered in this tournament. First merge the two entries, or withdraw one, on their cards in /desk.
refused-regular_is_entered = { $regular } is entered in this tournament. Withdraw that entry first.
refused-regulars_share_name = Several regulars are called { $name }. Rename or merge them in /regulars, and write the name as it is there.
refused-no_season = There is no season yet. An organiser names one in /settings, and tournaments with that name count together.
refused-stage_gone = That stage is not known any more. /season shows the season as it is now.
refused-stage_is_current = That stage is the current tournament, whose places follow from its results. Use /correct to change one.
refused-stage_title_shared = Several stages are called “{ $name }”, so I cannot tell which to replace. Choose another title.
refused-last_placing = That is the only place in this stage. Leave the stage out instead.
refused-placed_twice = { $name } has two places in this sheet. Take one out or, for two people, write their names differently.
refused-places_begin_again = The places begin again from 1 at { $name }. Which list played apart? Add a column “Apart”, with “yes” for each of its players.
log-RegularRenamed = renamed a regular, now { $regular }
log-RegularsMerged = merged another regular with { $regular }
log-RegularRemoved = removed from the regulars: { $regular }
log-RegularRestored = put back among the regulars: { $regular }
log-RegularErased = erased the regular { $regular }
log-StageCounted = counted the places in the season
log-StageAdded = added to a season: “{ $title }”
log-StageReplaced = replaced the places of “{ $title }” from a sheet
log-StageLeftOut = left out of its season: “{ $title }”
log-StageCountedAgain = let “{ $title }” count in its season again
log-PlaceAmended = amended the place of { $regular } in “{ $title }”: { $old ->
    [0] none
   *[other] { $old }
} → { $new ->
    [0] none
   *[other] { $new }
}{ $others_moved ->
    [0] {""}
   *[other] ; others who moved: { $others_moved }
}
refused-winners_unclear = Two categories have place 1, and no place is skipped for a tie. For a tie, write 1, 1, 3. For two fields, add a column “Apart”, with “yes” for each who played apart.
refused-marks_unclear = The column “Apart” does not fit the places. Put the fields one below the other. Write “yes” in every row of a field that played apart, and in no row of the main field.
refused-apart_without_category = { $name } played apart, but has no category that I know. Give one of the tournament's categories in a column “Category”.
