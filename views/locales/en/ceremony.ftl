no-medal-missed_playoff = No medal goes with this place, since a playoff match was missed.
no-medal-never_played = No medal goes with this place, since it takes a match that was played.
no-medal-nothing_won = No medal goes with this place: at an early end, it takes a match that was won or drawn at the table.
podium-title = 🏆 <b>{ $name }: the winners</b>
podium-corrected = ✏️ <b>{ $name }: the winners, after a correction</b>
podium-voided = ✏️ The results have changed, so the podium that was announced, and its diplomas, no longer stand. /standings shows how things are.
categories-corrected = ✏️ <b>{ $name }: the categories' winners, after a correction</b>
category-place-voided = ✏️ After a correction, the place that was announced for you in your category, and its diploma, no longer stand.
podium-thanks = Thank you all for playing!
closing-champion = 🏆 <b>Congratulations: you are the champion!</b>
closing-record = Won: { $won }{ $drawn ->
    [0] {""}
   *[other] , drawn: { $drawn }
}, lost: { $lost }.
closing-faculty = 🎓 Best faculty: <b>{ $faculties }</b>, with { $points ->
    [one] { $points } point
   *[other] { $points } points
}. /faculties has the table.
closing-place-changed = ✏️ The results have changed, and so has your place.
button-follow = Tell me of the next tournament
playoff-began = 🔥 <b>The playoff has begun.</b> /bracket shows who meets whom.
final-began = 🔥 <b>{ $final ->
    [second] The second final
   *[first] The final
} begins, on Table { $table }:</b> { $pair }.
division-decided = 🏆 <b>This field has its winners</b>
division-diplomas-later = The diplomas follow when every field has finished.
log-DivisionDecided = the field has its winners
