"""Whole tournaments through the chat, in which nothing may happen that nobody meant.

First every story is told in its own scene, which reaches every kind of button whatever the seed. Then
tournaments are played from /new to the podium, while people fumble with all that they were ever shown.

The longer, unseeded form: `NOVUSS_RANDOM_TAPS=5000 pytest -s tests/random_users`. It prints its seed, and
`NOVUSS_SEED` repeats that run.
"""

import os
import random
import secrets

import pytest

from handlers.chat.routing import ACTIONS
from handlers.filling_in import GiveCategories, GiveFaculties
from tests.random_users import scenes
from tests.random_users.crowd import Crowd
from tests.random_users.hands import Hands
from tests.random_users.stories import RITA, STORIES
from tests.random_users.witness import IRREVERSIBLE, Witness
from views.actions import Confirmation

BY_HAND = int(os.environ.get("NOVUSS_RANDOM_TAPS", 0))
FUMBLES = BY_HAND or 120
FUMBLES_PER_STEP = 2
PODIUMS = 2
FUMBLES_IN_A_SCENE = BY_HAND or 60
MOST_STEPS_TO_FINISH = 300  # once the fumbling is over

RETIRED = (GiveFaculties, GiveCategories)  # no longer shown; test_categories.py taps them


@pytest.fixture
def crowd(harness, monkeypatch):
    seed = int(os.environ.get("NOVUSS_SEED", random.randrange(10**9) if BY_HAND else 1))
    print(f"NOVUSS_SEED={seed}")
    draws = random.Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda size: draws.randbytes(size).hex())
    harness.expects_trouble = True  # an edit may leave a message as it was
    hands = Hands(harness, Witness(harness))
    yield Crowd(harness, random.Random(seed), hands)
    print("\nThe last that was done:", *hands.trail[-25:], sep="\n")
    print(f"{len(hands.trail)} acts, {hands.tapped.total()} taps, {hands.witness.lapsed_taps} lapsed answers")


def not_reached(hands):
    confirmations = [kind for kind in ACTIONS.values() if issubclass(kind, Confirmation)]
    gaps = {
        "never tapped": [kind for kind in ACTIONS.values() if not hands.tapped[kind] and kind not in RETIRED],
        "never took effect": [kind for kind in confirmations if kind not in hands.witness.redeemed],
        "never confirmed": [kind for kind in IRREVERSIBLE if kind not in hands.witness.confirmed],
    }
    return [f"{gap}: {', '.join(kind.__name__ for kind in kinds)}" for gap, kinds in gaps.items() if kinds]


async def test_no_lapsed_confirmation_changes_anything_and_all_that_is_final_was_confirmed(crowd, caplog):
    def errors():
        return [record.message for record in caplog.records if record.levelname == "ERROR"]

    broken_off = []
    for scene, stories in STORIES.items():
        for name, story in stories.items():
            if step := await crowd.tell(scene, story):
                broken_off.append(f"{name!r} finds no button for {step}")
            await crowd.try_new_kinds()
            assert errors() == [], name
    gaps = broken_off + not_reached(crowd.hands)
    assert not gaps, "\n".join(["Add or mend a story in stories.py.", *gaps])

    for count in range(FUMBLES):
        if count % FUMBLES_PER_STEP == 0:
            await crowd.get_on()
        await crowd.fumble()
        assert errors() == []
    for _ in range(MOST_STEPS_TO_FINISH):
        if len(crowd.finished) >= PODIUMS:
            break
        await crowd.get_on()
    assert errors() == []
    assert len(crowd.finished) >= PODIUMS


@pytest.mark.parametrize("name", ["DOUBLE_ELIMINATION", "TWO_FIELDS", "NO_REFEREE"])
async def test_a_clubs_kind_of_evening_reaches_its_podium_amid_fumbling(crowd, caplog, name):
    harness, scene = crowd.harness, getattr(scenes, name)
    for count in range(FUMBLES_IN_A_SCENE):
        if harness.t is None or harness.t.is_over or harness.t.draw is None:
            await crowd.tell(scene, (RITA, "/desk"))
        if count % FUMBLES_PER_STEP == 0:
            await crowd.get_on()
        await crowd.fumble()
    for _ in range(MOST_STEPS_TO_FINISH):
        if harness.t.podium:
            break
        await crowd.get_on()
    assert harness.t.podium
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
