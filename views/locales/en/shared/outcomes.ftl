outcome-played = { $winner } beat { $loser }{ $discs ->
    [0] {""}
    [one] {" "}({ $discs } disc left)
   *[other] {" "}({ $discs } discs left)
}
outcome-sets = { $winner } beat { $loser } { $score }
outcome-gave-up = { $result } ({ $player } gave up at { $score })
outcome-drawn = { $match }: a draw, { $score }
outcome-no-show = { $winner } wins; { $loser } did not play
own-bye = { stage-swiss }: a bye
outcome-unopposed = { $winner } wins with no opponent
outcome-nobody = { $match }: nobody came
tie-decided-by = Level on points; decided by { $criterion }.
