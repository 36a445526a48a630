command-season = The season's table
pattern-stage-day = d MMM y
season-name = Season { $season }
season-title = 📊 <b>Season { $season }</b>
season-progress = { $stages ->
    [0] No stage has been played yet.
    [1] After one stage.
   *[other] After { $stages } stages.
}{ $best ->
    [0] {""}
    [1] {" "}Each player's best stage counts.
   *[other] {" "}Each player's best { $best } count.
}
season-scale = Points by place: { $points }; the last holds for all below.
season-ties = A shared place scores its first place's points. Level players are ordered by their best places.
season-overall = Overall
season-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
season-more = and { $count } more
season-own-place = { $table }: { $place }, { $points }
season-own-stage = • { $stage }: { $place }, +{ $points }
season-own-stage-dropped = • { $stage }: { $place }, { $points } not counted
season-not-placed = { $regular } has no place in this season yet.
season-which-player = Players who fit: { $count } ({ $names }). Send /season and one of them, as it stands here.
season-nothing-called = No season, category or player of this season is called “{ $query }”. /season shows the table.
season-corrected = The last stage's places were corrected.
season-posted = The table is posted in the group chat.
button-own-season = My line and the whole table
button-post-season = Post in the group
button-stages = Stages

season-document = Season's table
season-stages = Stages
season-column-stage = Stage
season-cells = Each stage shows the points, and then the place.{ $dropped ->
    [yes] {" "}Points in brackets do not count.
   *[no] {""}
}
season-amended-stages = An organiser has amended the places in these stages: { $numbers }.
doc-file-season = season

season-stages-title = <b>Season { $season }: stages.</b> { $count ->
    [0] There are none yet.
   *[other] Tap one to amend a place or to leave it out.
}
season-key-left-out = { $mark } Left out: it gives no points.
season-outsiders = These tournaments belong to no season. Tap one to let it count in the season { $season }.
button-stage-sheet = Add a stage from a sheet
button-outsiders = Add an earlier tournament
stage-counts = Players: { $count }. It counts in the season.
stage-is-left-out = Players: { $count }. It is left out, and gives no points.
stage-tap-to-amend = Tap a player to amend their place.
stage-who-is-missing = Who is missing from <b>{ $stage }</b>? For someone who is not among the regulars, send the stage as a sheet with the same title.
button-unplaced = Someone is missing
button-leave-stage-out = Leave it out of the season
button-count-stage = Let it count again

amend-ask = Type the right place of <b>{ $regular }</b> in { $stage }. { $old ->
    [0] There is none now.
   *[other] It is { $old } now.
}
amend-hint = A place is a whole number, such as 4.
amend-same = That is the place already, so nothing has changed.
amend-confirm = { $stage }: amend the place of <b>{ $regular }</b>, { $old } → { $new }? Only the season changes, and the log will say so.
amend-others = The others can keep their places, or move like this:
amend-done = The place is amended.
button-no-place = No place at all
button-amend-all = Yes, and move the others
button-amend-one = Yes, only this place

paper-ask-sheet = Send me the stage's results as a file, XLSX or CSV. It needs a column “Place” and a column “Name”, and may have one for the category.
paper-refused = <b>No stage was added.</b> Mend this, and send the file again:
paper-ask-title = I have read the places. What is this stage called in the season { $season }? Type a title, such as “January”.
paper-hint-title = A title has 1 to { $limit } characters.
paper-adds = Add <b>{ $stage }</b> to the season { $season }? Players: { $count }.
paper-replaces = <b>Replace</b> the places of { $stage } in the season { $season } with these? Players: { $count }.
paper-key-new = { $mark } New to the club: { $count }.
paper-unplaced = Row { $row }: { $name } has no place, and scores nothing.
paper-unknown-category = “{ $query }” is none of the tournament's categories, so I read those rows as if they gave none.
paper-alike = { $name } is new, but is spelt much like { $regular }. If they are one person, mend the sheet, or merge them in /regulars.
paper-added = The stage is saved. /season shows the new table.
button-replace-stage = Replace “{ $title }”
button-add-stage = Yes, save the stage
paper-apart = { $category }: the places count from 1 again, so I take it that those in that list played apart. They score in their own table only.
paper-not-apart = { $name } stands in the main list, and so scores overall. In the table “{ $category }”, they come after all who played apart.
paper-alone = { $category } is the only category here, so these places score in the overall table too. If it played apart, send one sheet with both fields, each counting from 1.
paper-no-category = Players with no category: { $count }. They score only overall, and in a category's table the others move up past them. To count them there too, give their category in the sheet, and send it again.
