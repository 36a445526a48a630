import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from rehearsal.telegram import Button
from rehearsal.telegram.text import Text

HERE = Path(__file__).parent


@pytest.fixture
def thaw(unstarted_harness):
    """Puts a frozen database in place, with the chats as that release left them. The bot is not started."""
    harness = unstarted_harness

    def restore(name):
        frozen = json.loads((HERE / f"{name}.json").read_text("utf-8"))
        shutil.copy(HERE / f"{name}.sqlite", harness.database)
        harness.clock.move_to(datetime.fromisoformat(frozen["frozen_at"]))
        harness.telegram.restart_update_ids(800_000_000)  # past those that the database has seen
        people = (
            harness.organiser,
            harness.referee,
            harness.other_referee,
            *(harness[x] for x in "ABCDEFGHIJKL"),
        )
        chats = {harness.group.id: harness.group} | {person.id: person.chat for person in people}
        for person in people:
            person.chat.started = True
        for left in frozen["messages"]:
            _post(chats[left["chat"]], left)
        return frozen["exports"]

    return restore


def _post(chat, left):
    while (message := chat.draft(chat.bot, Text(left["text"]))).id < left["id"]:
        pass
    message.rows = [[Button(label, data)] for label, data in left["buttons"]]
    chat.post(message)
    if left["is_pinned"]:
        chat.pin(message, silent=True)
