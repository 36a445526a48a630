"""Reads what each player was sent, in English, and keeps what they would now believe."""

import json
import re
from dataclasses import dataclass

from markupsafe import Markup

_CALL = re.compile(r"(?:Go to|moved to) Table (\d+)(?: now)?\.\nYou play (.*) \(")
_RESEATED = re.compile(r"match against (.*) \(.* is on Table (\d+) again")
_ENDS_A_CALL = re.compile(
    r"off the table|Stop playing|Please wait| beat | wins|a draw, |nobody came|won the final"
)


@dataclass
class Belief:
    table: int | None = None
    opponent: str = ""
    points: int | None = None
    plays_on: bool | None = None
    place: int | None = None

    def hear(self, html):
        lines = [Markup(line).striptags() for line in html.split("\n")]
        for line in lines:
            self._hear_line(line)
        if call := _CALL.search("\n".join(lines)):
            self.table, self.opponent = int(call[1]), call[2]

    def _hear_line(self, line):
        is_about_the_call = re.search(re.escape(self.opponent) + r"(?!\d)", line) and not line.startswith("✏️")
        if (is_about_the_call and _ENDS_A_CALL.search(line)) or "has withdrawn you" in line:
            self.table = None
        if reseated := _RESEATED.search(line):
            self.opponent, self.table = reseated[1], int(reseated[2])
        if points := re.search(r"have (\d+)\S* in all", line):
            self.points = int(points[1])
        if place := re.search(r"You finished (\d+)", line):
            self.place = int(place[1])
        if re.search("goes on after all|podium that was announced", line):
            self.place = None
        if outlook := re.search(
            "(You play on!)|(not in the playoff|gives you third)|not decided after all", line
        ):
            self.plays_on = True if outlook[1] else False if outlook[2] else None


class Listener:
    def __init__(self):
        self.beliefs = {}  # by Telegram id
        self._last_row = 0

    async def catch_up(self, store):
        async with store.reading() as connection:
            query = "SELECT id, chat_id, job FROM outbox WHERE id > ? ORDER BY id"
            rows = await connection.execute_fetchall(query, (self._last_row,))
        for row, chat_id, job in rows:
            self._last_row = row
            if screen := json.loads(job).get("screen"):
                self.beliefs.setdefault(chat_id, Belief()).hear(screen["text"])
