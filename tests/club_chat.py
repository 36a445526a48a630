"""A club in the harness. All the people are made up."""

from tests.clubs import League
from tests.harness import NAMES
from tournament.change import Change
from tournament.progress import Step

CLUB = {
    "faculties": [],
    "ask_student_id": False,
    "categories": ["Women", "Men"],
    "season": "2027",
    "format": {"kind": "round_robin"},
}
REGULARS = (
    *NAMES,
    *(f"{first} Vītols" for first in ("Māris", "Normunds", "Oskars", "Pēteris", "Raitis", "Uldis")),
)


async def first_stage(harness, **values):
    """Anna, who has Telegram, wins ahead of Baiba and Centis."""
    await harness.create(**CLUB | values)
    await harness.steps(harness["A"], "/apply", NAMES[0], "[Women]", "yes")
    await finish_with(harness, {NAMES[1]: "Women", NAMES[2]: "Men"})


async def finish_with(harness, categories):
    """Adds these guests, and plays to the end without the chat or the slow closing documents."""
    league = League()
    async with harness.change() as transaction:
        league.club, league.t = transaction.snapshot.club, transaction.tournament
        for name, category in categories.items():
            league.add(name, category=category)
        transaction.apply(Change(league.finish().t.with_steps_done(*Step)))
    await harness.stage.settle()


def keys(person):
    """The labels of the buttons under the newest message that has any."""
    return [button.text for button in next(m for m in reversed(person.chat.from_bot) if m.buttons).buttons]
