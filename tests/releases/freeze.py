"""Freezes a release: makes databases with the code of this checkout, as people would, and keeps them.

Run `python -m tests.releases.freeze` once for each release, and commit the folder that it writes.
Each database comes with its exports and with the buttons that were left in the chats. All people are made up.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from rehearsal.telegram import LocalTelegram
from scheduling.clock import SteppedClock
from storage.integrity import migrations
from storage.tournaments import load_tournament
from tests.harness import Harness, riga
from tests.releases.shape import stored_shape
from tests.releases.stories import STORIES
from views.export import export


def left_in_chats(harness):
    readers = (
        harness.organiser,
        harness.referee,
        harness.other_referee,
        *(harness[x] for x in "ABCDEFGHIJKL"),
    )
    return [
        {
            "chat": chat.id,
            "id": message.id,
            "text": message.text,
            "buttons": [[button.text, button.data] for button in message.buttons if button.data],
            "is_pinned": message in chat.pinned,
        }
        for chat in (harness.group, *(reader.chat for reader in readers))
        for message in chat.from_bot
        if message.buttons or message in chat.pinned
    ]


async def freeze(story, folder):
    clock = SteppedClock(riga("24 09:00"))
    with TemporaryDirectory() as scratch:
        async with LocalTelegram(clock) as telegram:
            harness = Harness(telegram, clock, Path(scratch) / "novuss.db")
            await harness.start()
            await story(harness)
            async with harness.bot.store.reading() as connection:
                exports = [export(await load_tournament(connection, n)) for n in range(1, harness.t.id + 1)]
            await harness.stop()
        target = folder / f"{story.__name__}.sqlite"
        with closing(sqlite3.connect(harness.database)) as source:
            source.execute("VACUUM INTO ?", (str(target),))
    facts = {"frozen_at": clock.now().isoformat(), "exports": exports, "messages": left_in_chats(harness)}
    target.with_suffix(".json").write_text(json.dumps(facts, ensure_ascii=False, indent=1) + "\n", "utf-8")


async def main():
    folder = Path(__file__).parent / f"format_{len(migrations())}_{datetime.now(UTC):%Y%m%d}"
    folder.mkdir()
    (folder / "shape.txt").write_text(stored_shape(), "utf-8")
    for story in STORIES:
        await freeze(story, folder)


if __name__ == "__main__":
    asyncio.run(main())
