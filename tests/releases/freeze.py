"""Freezes a release: makes databases with the code of this checkout, as people would, and keeps them.

Run `python -m tests.releases.freeze` when a new format is ready, and commit the folder that it writes.
Each database comes with its exports and with the buttons that were left in the chats. All people are made up.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from rehearsal.telegram import Fault, LocalTelegram
from scheduling.clock import SteppedClock
from storage.schema import migrations
from storage.tournaments import load_tournament
from tests.hall import Hall, riga
from tests.releases.shape import stored_shape
from tests.tournaments import letters
from views.export import export


async def enter(hall, who):
    for letter in who:
        await hall.apply(hall[letter], hall.name(letter), f"191REB{ord(letter):03}", faculty="BIF")


async def play_one_match(hall):
    pair = sorted(letters(next(iter(hall.t.running.values())).players))
    await hall.play(f"{pair[0]}>{pair[1]}:{1 + hall.t.progress.serial % 8}")


async def applications(hall):
    """A waiting list, three open forms, and confirmations that nobody has answered."""
    await hall.create(max_players=4)
    await enter(hall, "ABCDE")
    await hall.apply(hall["F"], hall.name("F"), "191REB070", confirm=False)
    for text in ("/apply", hall.name("G")):
        await hall.say(hall["G"], text)
    await hall.say(hall["H"], "/start")
    await hall.say(hall["A"], "/withdraw")
    await hall.say(hall["B"], "/forgetme")
    await hall.say(hall["C"], "/edit")
    await hall.tap(hall["C"], "Name")
    await hall.say(hall.referee, "/withdraw 4")
    await hall.say(hall.organiser, "/draw")
    await hall.say(hall.organiser, "/settings")
    await hall.tap(hall.organiser, "Cancel the tournament")
    await hall.say(hall.organiser, "/announce Bring your student card")


async def mid_group(hall):
    """A correction, a no-show, a withdrawal and a latecomer; the last result's messages are unsent."""
    await hall.with_players(8, tables=2, hall_closes="2027-03-26T21:00")
    await hall.go_to("26 16:31")
    for _ in range(2):
        await play_one_match(hall)
    played = next(match for match in hall.t.matches() if match.result)
    await hall.say(hall.other_referee, f"/correct {played.loser} {played.winner} 5")
    await hall.say(hall.other_referee, "/noshow {} {}".format(*hall.t.running[1].players))
    await hall.say(hall.other_referee, "/add Ilze Gulbe, DITF")
    idle = next(player for player in hall.t.entries if player not in hall.t.busy_players)
    for text in (f"/withdraw {idle}", "yes", "/desk"):
        await hall.say(hall.other_referee, text)
    hall.telegram.faults.fail_next(Fault.SERVER_ERROR, method="sendMessage", times=10_000)
    hall.referee.send("/result {} {} 4".format(*hall.t.running[1].players))
    await hall.stage.idle()


async def mid_playoff(hall):
    await hall.with_players(12, tables=3, tie_break="deciders", format={"groups": 3, "advance": 3})
    await hall.go_to("26 16:31")
    while sum(match.was_played and not match.group for match in hall.t.matches()) < 2:
        await play_one_match(hall)
    await hall.say(hall.referee, "/desk")


async def finished(hall):
    """The second of two tournaments. Baiba played in both, and has been erased."""
    await hall.with_players(4)
    await hall.go_to("26 16:31")
    while not hall.t.is_over:
        await play_one_match(hall)
    for text in ("/new", "Spring Cup", "27.03.2027 16:30", "26 March", "21:00", "yes"):
        await hall.say(hall.organiser, text)
    await enter(hall, "ABCDEFG")
    await hall.say(hall.organiser, "/players")
    for label in ("Review", "Guna", "Reject"):
        await hall.tap(hall.organiser, label)
    await hall.say(hall.organiser, "Not a student")
    await hall.go_to("27 16:31")
    while not hall.t.is_over:
        await play_one_match(hall)
    for text in ("/forgetme", "yes"):
        await hall.say(hall["B"], text)


def left_in_chats(hall):
    readers = (hall.organiser, hall.referee, hall.other_referee, *(hall[x] for x in "ABCDEFGHIJKL"))
    return [
        {
            "chat": chat.id,
            "id": message.id,
            "text": message.text,
            "buttons": [[button.text, button.data] for button in message.buttons if button.data],
            "is_pinned": message in chat.pinned,
        }
        for chat in (hall.group, *(reader.chat for reader in readers))
        for message in chat.from_bot
        if message.buttons or message in chat.pinned
    ]


async def freeze(story, folder):
    clock = SteppedClock(riga("24 09:00"))
    with TemporaryDirectory() as scratch:
        async with LocalTelegram(clock) as telegram:
            hall = Hall(telegram, clock, Path(scratch) / "novuss.db")
            await hall.start()
            await story(hall)
            async with hall.bot.store.reading() as connection:
                exports = [export(await load_tournament(connection, n)) for n in range(1, hall.t.id + 1)]
            await hall.stop()
        target = folder / f"{story.__name__}.sqlite"
        with closing(sqlite3.connect(hall.database)) as source:
            source.execute("VACUUM INTO ?", (str(target),))
    facts = {"frozen_at": clock.now().isoformat(), "exports": exports, "messages": left_in_chats(hall)}
    target.with_suffix(".json").write_text(json.dumps(facts, ensure_ascii=False, indent=1) + "\n", "utf-8")


async def main():
    folder = Path(__file__).parent / f"format_{len(migrations())}"
    folder.mkdir()  # never again for a format that is frozen
    (folder / "shape.txt").write_text(stored_shape(), "utf-8")
    for story in (applications, mid_group, mid_playoff, finished):
        await freeze(story, folder)


if __name__ == "__main__":
    asyncio.run(main())
