export-which = <b>{ $name }</b>: which document?{ $has_student_id ->
    [no] {""}
   *[yes] {" "}The protocol and the lists hold student IDs, so do not post them.
}
button-document-diplomas = Diplomas
button-document-protocol_pdf = Protocol (PDF)
button-document-protocol_xlsx = Protocol (Excel)
button-document-csv = Players (CSV)
button-document-bracket = Bracket picture
button-document-results_pdf = Public results (PDF)
button-document-results_html = Public results (web page)
button-document-results_picture = Podium picture
button-document-apply_poster = Poster: apply
button-document-check_in_poster = Poster: check in
button-database = The whole database
button-earlier-tournaments = Earlier tournaments
export-earlier = Which earlier tournament?
export-earlier-diplomas = For the diplomas of an earlier tournament, tap it.
export-no-earlier-diplomas = No tournament before these had winners.

staff-command-export = Protocol, spreadsheets and posters
staff-command-diplomas = Diplomas for the first three
button-document-order_of_play = Order of play
button-print = Print
doc-file-order-of-play = order-of-play
doc-order-of-play = Order of play
doc-order-of-play-lead = As at { $time }. Whoever is named first has the first stroke. The order can shift, so listen for your name.
doc-order-of-play-bye = has a bye
