no-medal-missed_playoff = Par šo vietu medaļu nepiešķir, jo tika izlaista izslēgšanas spēle.
no-medal-never_played = Par šo vietu medaļu nepiešķir, jo tai vajag izspēlētu spēli.
no-medal-nothing_won = Par šo vietu medaļu nepiešķir: ja turnīru beidz pirms laika, tai vajag uzvaru vai neizšķirtu pie galda.
podium-title = 🏆 <b>{ $name }: uzvarētāji</b>
podium-corrected = ✏️ <b>{ $name }: uzvarētāji pēc labojuma</b>
podium-voided = ✏️ Rezultāti ir mainījušies, tāpēc paziņotās godalgotās vietas un to diplomi vairs nav spēkā. Pašreizējais stāvoklis: /standings.
categories-corrected = ✏️ <b>{ $name }: kategoriju uzvarētāji pēc labojuma</b>
category-place-voided = ✏️ Pēc labojuma tev paziņotā vieta kategorijā un tās diploms vairs nav spēkā.
podium-thanks = Paldies visiem par spēli!
closing-champion = 🏆 <b>Apsveicam: tu uzvarēji turnīrā!</b>
closing-record = Uzvaras: { $won }{ $drawn ->
    [0] {""}
   *[other] , neizšķirti: { $drawn }
}, zaudējumi: { $lost }.
closing-faculty = 🎓 Labākā fakultāte: <b>{ $faculties }</b>, { $points ->
    [zero] { $points } punktu
    [one] { $points } punkts
   *[other] { $points } punkti
}. Visa ieskaite: /faculties.
closing-place-changed = ✏️ Rezultāti ir mainījušies, un līdz ar tiem arī tava vieta.
button-follow = Paziņot man par nākamo turnīru
playoff-began = 🔥 <b>Izslēgšanas spēles ir sākušās.</b> Pretiniekus rāda /bracket.
final-began = 🔥 <b>Sākas { $final ->
    [second] otrais fināls
   *[first] fināls
}, pie { $table }. galda:</b> { $pair }.
division-decided = 🏆 <b>Šī turnīra uzvarētāji ir zināmi</b>
division-diplomas-later = Diplomi būs, kad beigsies visi turnīri.
log-DivisionDecided = turnīra uzvarētāji ir zināmi
