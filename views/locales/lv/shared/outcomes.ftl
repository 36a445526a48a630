outcome-played = { $winner } uzvar, { $loser } zaudē{ $discs ->
    [0] {""}
    [zero] {" "}(palika { $discs } kauliņu)
    [one] {" "}(palika { $discs } kauliņš)
   *[other] {" "}(palika { $discs } kauliņi)
}
outcome-sets = { $winner } uzvar ar { $score }, { $loser } zaudē
outcome-gave-up = { $result } ({ $player } padevās pie { $score })
outcome-drawn = { $match }: neizšķirts, { $score }
outcome-no-show = { $winner } uzvar, { $loser } nespēlēja
own-bye = { stage-swiss }: brīva kārta
outcome-unopposed = { $winner } uzvar bez pretinieka
outcome-nobody = { $match }: neviens neieradās
tie-decided-by = Vienāds punktu skaits; vietu noteica { $criterion }.
