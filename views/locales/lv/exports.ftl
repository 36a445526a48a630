export-which = <b>{ $name }</b>: kuru dokumentu?{ $has_student_id ->
    [no] {""}
   *[yes] {" "}Protokolā un sarakstos ir studentu apliecību numuri, tāpēc tos nepublicē.
}
button-document-diplomas = Diplomi
button-document-protocol_pdf = Protokols (PDF)
button-document-protocol_xlsx = Protokols (Excel)
button-document-csv = Dalībnieki (CSV)
button-document-bracket = Izslēgšanas shēma
button-document-results_pdf = Publiskie rezultāti (PDF)
button-document-results_html = Publiskie rezultāti (lapa)
button-document-results_picture = Uzvarētāju attēls
button-document-apply_poster = Plakāts: piesakies
button-document-check_in_poster = Plakāts: reģistrējies
button-database = Visa datubāze
button-earlier-tournaments = Agrākās sacensības
export-earlier = Kuras no agrākajām sacensībām?
export-earlier-diplomas = Lai saņemtu agrāku sacensību diplomus, pieskaries tām.
export-no-earlier-diplomas = Vēl agrākās sacensībās uzvarētāju nebija.

staff-command-export = Protokols, tabulas un plakāti
staff-command-diplomas = Diplomi pirmajām trim vietām
button-document-order_of_play = Spēļu secība
button-print = Drukāt
doc-file-order-of-play = spelu-seciba
doc-order-of-play = Spēļu secība
doc-order-of-play-lead = Stāvoklis plkst. { $time }. Pirmais sitiens ir tam, kurš minēts pirmais. Secība var mainīties, tāpēc klausies, kad tevi sauks.
doc-order-of-play-bye = brīva kārta
