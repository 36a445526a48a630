entry-rejected = Organizatori noraidīja tavu pieteikumu: { $reason }

button-players = Dalībnieki

status-accepted = pieteikums pieņemts
status-waiting_list = gaida rindā
status-checked_in = reģistrējās
status-playing = ir izlozē
status-absent = neieradās
status-withdrawn = izstājās
status-disqualified = diskvalifikācija
status-rejected = pieteikums noraidīts
roster-title = <b>Pieteikumi: { $count }.</b> Nospied, lai atvērtu.{ $flagged ->
    [0] {""}
   *[other] {" "}Neparasti apliecību numuri (⚠): { $flagged }.
}
button-previous = ‹ Iepriekšējie
button-next = Nākamie ›
button-search = Meklēt
player-which = Atbilst vairāki spēlētāji. Kurš ir īstais?
player-which-of-many = Atbilstošo spēlētāju skaits: { $count }; šie ir pirmie. Ieraksti garāku vārda daļu, lai to būtu mazāk.
card-title = <b>Nr. { $number }</b>: { $status }
card-unusual-id = ⚠ Apliecības numurs izskatās neparasts.
button-check-in = Reģistrēt
button-uncheck = Atsaukt reģistrāciju
button-disqualify = Diskvalificēt
button-strike-results = Svītrot rezultātus
button-merge-with = Apvienot ar…

button-reject = Noraidīt
reject-ask = { $player }: kāpēc pieteikums tiek noraidīts? Pieteicējs iemeslu redzēs. Ieraksti to; rakstzīmju limits: { $limit }.
reject-done = Pieteikums noraidīts.

log-Rejected = noraidīja pieteikumu ({ $player }): { $reason }
