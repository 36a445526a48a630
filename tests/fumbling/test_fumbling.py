"""Whole tournaments through the chat, in which nothing may happen that nobody meant.

The longer, unseeded form: `NOVUSS_FUMBLES=20000 pytest -s tests/fumbling`. It prints its seed, and
`NOVUSS_SEED` repeats that run.
"""

import os
import random
import secrets

from tests.fumbling.crowd import Crowd
from tests.fumbling.witness import IRREVERSIBLE, Witness
from views.actions import ACTIONS

BY_HAND = int(os.environ.get("NOVUSS_FUMBLES", 0))
MOST_STEPS = max(1500, BY_HAND)


async def test_no_lapsed_confirmation_changes_anything_and_all_that_is_final_was_confirmed(
    hall, monkeypatch, caplog
):
    seed = int(os.environ.get("NOVUSS_SEED", random.randrange(10**9) if BY_HAND else 1))
    print(f"NOVUSS_SEED={seed}")
    draws = random.Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda size: draws.randbytes(size).hex())
    hall.expects_trouble = True  # an edit may leave a message as it was
    witness = Witness(hall)
    crowd = Crowd(hall, random.Random(seed), witness)

    def still_to_try():
        untapped = [code for code, kind in ACTIONS.items() if not crowd.tapped[kind]]
        unconfirmed = [kind.__name__ for kind in IRREVERSIBLE if kind not in witness.confirmed]
        return untapped + unconfirmed + ["a whole tournament"] * (2 - len(crowd.finished))

    for step in range(MOST_STEPS):
        await crowd.step()
        assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
        if step >= BY_HAND and not still_to_try():
            break
    print(f"{step} steps, {crowd.tapped.total()} taps, {witness.lapsed_taps} of them lapsed")
    assert still_to_try() == []
