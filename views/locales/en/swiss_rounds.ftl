round-paired = 🎲 <b>{ stage-swiss }</b> is paired.
round-paired-again = 🎲 Round { $round } is being paired again. Those whose match changes are told.
pair-again-confirm = <b>Pair round { $round } again?</b> It was paired before this change, and would now come out otherwise. It has no result yet, but play has begun: matches that get other players are stopped.
button-pair-again = Yes, pair it again
button-round-stands = No, it stands
rounds-ran-out = The Swiss ends after round { $played } of { $planned }: those who are left cannot be paired again without two of them meeting twice.

refused-round_stands = Round { $round } has a result or is no longer paired, so nothing has changed.
refused-same_pairing = Round { $round } would be paired just as it is, so nothing has changed.
