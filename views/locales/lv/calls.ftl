button-on-my-way = Jau nāku
on-my-way-noted = Paldies! Tiesneši redz, ka tu nāc.

call =
    🎱 Tagad ej pie <b>{ $table }. galda</b>.
    Tev pretī: <b>{ $opponent }</b> ({ $stage }).
call-again =
    🔔 <b>{ $table }. galds</b> gaida abus spēlētājus. Ja vēl neesi tur, nāc tūlīt.
    Tev pretī: <b>{ $opponent }</b> ({ $stage }).
call-moved =
    ➡️ Tava spēle ir pārcelta uz <b>{ $table }. galdu</b>.
    Tev pretī: <b>{ $opponent }</b> ({ $stage }).
call-replay = 🔁 Pārspēle pie { $table }. galda, tev pretī ir <b>{ $opponent }</b> ({ $stage }): samainieties pusēm un izspēlējiet setu vēlreiz.
warning-next = ⏳ Gatavojies: tava spēle ir nākamā, pretī būs <b>{ $opponent }</b>. Izsaukšu, kad atbrīvosies galds.
forewarning = ⏳ { $stage }: tev pretī būs <b>{ $table }. galda</b> { $takes ->
    [loser] zaudētājs
   *[winner] uzvarētājs
} ({ $pair }). Paliec tuvumā.
forewarning-group = ⏳ { $stage }: tavs pretinieks būs no { $group } apakšgrupas, kurā notiek pēdējās spēles. Paliec tuvumā.
call-put-back = ✋ <b>Pārtrauciet spēli:</b> tava spēle (pretī { $opponent }) pagaidām ir atlikta. Izsaukšu tevi vēlreiz.
call-displaced = ✋ <b>Pārtrauciet spēli:</b> izsaukums pie { $table }. galda bija pāragrs. Tava spēle (pretī { $opponent }) ir pirmā rindā, un es tevi izsaukšu vēlreiz.
call-reseated = Tava spēle atkal ir pie <b>{ $table }. galda</b>, pretī ir <b>{ $opponent }</b> ({ $stage }).
