"""People of every role who get on with a tournament, and also tap old buttons and type stray text."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from rehearsal.telegram import User
from scheduling.timetable import next_step
from tests.fumbling.stories import STUDENTS, stories
from views.button_data import Tap

STRAY = ("yes", "yes", "jā", "no", "ok", "I am here", "Ralfs", "3", "BIF", "tomorrow", "/cancel", "/me")


@dataclass(frozen=True)
class Shown:
    """A button that once stood under a message."""

    chat: int
    message: int
    data: str

    @property
    def kind(self):
        return Tap.parse(self.data).kind


class Crowd:
    def __init__(self, hall, rng, witness):
        self.hall, self.rng, self.witness = hall, rng, witness
        self.staff = [hall.organiser, hall.referee, hall.other_referee]
        self.people = {person.id: person for person in (*self.staff, *(hall[x] for x in STUDENTS))}
        self.tapped = Counter()
        self.finished = set()
        self._shown = {}  # by kind, each in the order of showing
        self._followed = Counter()
        self._read = 0
        self._copy = None

    async def step(self):
        moves = {
            self.get_on: 7,
            self.follow_a_story: 7,
            self.tap_any_button: 10,
            self.type_stray_text: 3,
            self.wait: 1,
            self.back_up_or_restore: 0.3,
        }
        await self.rng.choices(list(moves), list(moves.values()))[0]()
        if self.hall.t and self.hall.t.podium:
            self.finished.add(self.hall.t.seeds.lots)

    async def get_on(self):
        """The next thing that the tournament needs."""
        hall, t = self.hall, self.hall.t
        absent = [x for x in STUDENTS if t and not t.entry_of_account(hall[x].id)]
        if t is None or t.is_over:
            await self._make_tournament()
        elif t.phase == "applications" and len(absent) > 2:
            name, student_id = hall.name(absent[0]), f"191REB{ord(absent[0]):03}"
            await self.do(hall[absent[0]], "/cancel", "/apply", name, "[BIF]", student_id, "[Confirm]")
        elif t.phase == "check_in" and len(t.missing) > 1:
            await self.do(hall.referee, f"/checkin {t.missing[0].number}")
        elif step := next_step(t):
            await self._move_to(step[1])
        elif t.draw is None:
            await self.do(hall.organiser, f"/add Guest {len(t.entries)}x, BIF", "/draw", "yes", "yes")
        elif t.running:
            winner, loser = self.rng.sample(self.rng.choice(list(t.running.values())).players, 2)
            await self.do(hall.referee, f"/result {winner} {loser} {self.rng.randint(1, 8)}", "[new match]")
        else:
            await self.do(hall.organiser, "/resume", "/table 1 open")
            await self._move_to(hall.clock.now() + timedelta(minutes=4))

    async def follow_a_story(self):
        """Often only part of the way, which leaves its question open."""
        if self.hall.t:
            told = stories(self.hall, self.rng)
            (name,) = self.rng.choices(list(told), [1 / (1 + self._followed[name]) ** 3 for name in told])
            self._followed[name] += 1
            await self.do(*told[name][: self.rng.choice([None, None, None, -1])])

    async def tap_any_button(self):
        """Of a kind that was seldom tapped so far; the newest, or any that was ever shown."""
        if self._shown:
            kinds = sorted(self._shown, key=lambda kind: kind.code)
            (kind,) = self.rng.choices(kinds, [1 / (1 + self.tapped[kind]) ** 3 for kind in kinds])
            ever = list(self._shown[kind])
            await self._tap(self.rng.choice([ever[-1], self.rng.choice(ever)]))

    async def type_stray_text(self):
        await self.do(self.rng.choice([*self.staff, *self.people.values()]), self.rng.choice(STRAY))

    async def wait(self):
        await self._move_to(self.hall.clock.now() + timedelta(minutes=self.rng.choice([1, 4, 11])))

    async def back_up_or_restore(self):
        if self._copy is None:
            self._copy = self.hall.back_up()
        else:
            await self.hall.restore(self._copy)
            self._copy = None
            await self._settle()

    async def do(self, person, *steps):
        """Steps as in `stories`. Stops at a button that is not there."""
        for step in steps:
            if isinstance(step, User):
                person = step
            elif isinstance(step, timedelta):
                self.hall.clock.move_to(self.hall.clock.now() + step)
            elif isinstance(step, bytes):
                await self.witness.watch(person, partial(person.send_document, "form.csv", step))
            elif not step.startswith("["):
                await self.witness.watch(person, partial(person.send, step), typed=step)
            elif shown := self._find(person, step[1:-1]):
                await self._tap(shown)
            else:
                return
            await self._settle()

    def _find(self, person, label):
        recent = sorted(person.chat.from_bot[-4:], key=lambda m: (m.edited_at or m.at, m.id), reverse=True)
        buttons = ((message, b) for message in recent for b in message.buttons if b.data and label in b.text)
        return next((Shown(person.id, message.id, button.data) for message, button in buttons), None)

    async def _tap(self, shown):
        person = self.people.get(shown.chat) or self.rng.choice(list(self.people.values()))
        chat = person.chat if shown.chat == person.id else self.hall.group
        if message := chat.find(shown.message):
            self.tapped[shown.kind] += 1
            await self.witness.watch(
                person, lambda: person.press_data(shown.data, message), tapped=shown.data
            )
            await self._settle()

    async def _make_tournament(self):
        hall = self.hall
        day = (hall.clock.now() + timedelta(days=2)).date()
        times = (f"{day} 16:30", f"{day - timedelta(days=1)}", "21:00")
        answers = (*times,) if hall.t else ("Foyer", *times, "2", "BIF, EEF")
        await self.do(hall.organiser, "/cancel", "/new", "Cup", *answers, "yes")
        await self.witness.watch(hall.organiser, lambda: hall.organiser.send("/here", hall.group))
        await hall.appoint_referees()

    async def _move_to(self, moment):
        self.hall.clock.move_to(moment)
        await self._settle()

    async def _settle(self):
        await self.hall.stage.settle()
        self.witness.note_offers()
        traffic = self.hall.telegram.traffic
        fresh = [
            call for call in traffic[self._read :] if call.status == 200 and "reply_markup" in call.params
        ]
        self._read = len(traffic)
        for call in sorted(
            fresh, key=lambda call: call.params["chat_id"]
        ):  # chats are written to side by side
            for button in (b for row in call.params["reply_markup"].get("inline_keyboard", []) for b in row):
                if data := button.get("callback_data"):
                    shown = Shown(call.params["chat_id"], call.response["result"]["message_id"], data)
                    self._shown.setdefault(shown.kind, {})[shown] = None
