match-first-stroke = { $stage }. Pirmais sitiens: { $player }.
match-slow-count = { $player } vilcināja laiku: { $count }×
match-hint = Nospied uz uzvarētāja vai izvēlies:
button-no-show = Neieradās
button-call-again = Saukt vēlreiz
button-put-back = Atlikt
button-move = Cits galds
button-replay = Pārspēle (7.21)
button-slow-play = Vilcina (7.22)
slow-play-who = <b>Kas vilcina laiku?</b>
move-where = Uz kuru galdu pārcelt spēli { $match }?
move-no-table = Cita brīva galda nav. Ja šis ir bojāts, slēdz to: tad spēle dabūs nākamo brīvo galdu.
done-called-again = Izsaukti vēlreiz: { $match }. Atgādināšu pēc 3 minūtēm.
done-put-back = Spēle atlikta vismaz uz 3 minūtēm: { $match }.
done-called-now = Izsaukti pie { $table }. galda: { $match }.
done-goes-first = Būs pirmā rindā, kad { $paused ->
    [yes] spēles atsāksies
   *[no] būs brīvs galds un abi spēlētāji
}: { $match }.
done-moved = Spēle pārcelta uz { $table }. galdu: { $match }.
done-replay = 🔁 <b>Pārspēle:</b> spēlētāji mainās pusēm, un pirmais sitiens ir otram.
done-slow-play = { $earlier ->
    [0] ⚠ <b>{ $player } saņem brīdinājumu.</b> Pasaki: jāsit 5 sekunžu laikā, un turpmāk katram sitienam ir 30 sekundes.
   *[other] ⛔ <b>{ $player } zaudē sitienu un uzliek soda kauliņu.</b>
}
nudge-missing = Pirms 3 minūtēm pie { $table }. galda izsaukti vēlreiz: { $match }. Ja kāda joprojām nav, atliec spēli vai ieraksti neierašanos.
nudge-overlong = Pie { $table }. galda rezultāta nav jau { $minutes } min: { $match }. Vai spēle ir beigusies?
button-open-match = Atvērt spēli

refused-already_called = Spēle { $match } jau ir pie { $table }. galda.
refused-table_busy = { $table }. galds nav brīvs. Izvēlies citu.

log-CalledAgain = izsauca vēlreiz: { $match }
log-Moved = pārcēla uz { $table }. galdu: { $match }
log-BroughtForward = pārcēla uz rindas sākumu: { $match }
log-Replayed = noteica pārspēli: { $match }
log-SlowPlayNoted = atzīmēja laika vilcināšanu: { $player }
nudge-contested = Pie { $table }. galda spēlētāji nevar vienoties par rezultātu: { $match }. Lūdzu, izšķir to.
