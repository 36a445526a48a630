"""Types and taps before the witness, and remembers every button that was ever shown."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from handlers.chat.routing import ACTIONS
from tests.random_users.prospects import check_told
from views.button_data import Tap, encode


@dataclass(frozen=True)
class Shown:
    """A button that once stood under a message."""

    chat: int
    message: int
    data: str

    @property
    def tap(self):
        return Tap.parse(self.data, ACTIONS)


class Hands:
    def __init__(self, harness, witness):
        self.harness, self.witness = harness, witness
        self.shown = {}  # by kind, each in the order of showing
        self.tapped = Counter()
        self.trail = []  # all that was done, for the report of a failure
        self._read = 0

    async def do(self, person, step):
        """One step as in `stories`. False if its button is not there."""
        if isinstance(step, timedelta):
            await self.move_to(self.harness.clock.now() + step)
        elif isinstance(step, bytes):
            await self._act(person, "a file", partial(person.send_document, "form.csv", step))
        elif isinstance(step, str):
            await self.type(person, step)
        elif shown := self.find(person, step):
            await self.tap(person, shown)
        else:
            return False
        return True

    def find(self, person, wanted):
        """The newest button of this kind, or for this very action, in the person's last few messages."""
        exact = None if isinstance(wanted, type) else Tap.parse(encode(wanted, self.harness.t), ACTIONS)
        recent = sorted(person.chat.from_bot[-6:], key=lambda m: (m.edited_at or m.at, m.id), reverse=True)
        buttons = (Shown(person.id, m.id, button.data) for m in recent for button in m.buttons if button.data)
        return next((b for b in buttons if b.tap.kind is wanted or replace(b.tap, token="") == exact), None)

    async def type(self, person, text, chat=None):
        await self._act(person, repr(text), partial(person.send, text, chat), typed=text)

    async def tap(self, person, shown):
        chat = person.chat if shown.chat == person.id else self.harness.group
        if message := chat.find(shown.message):
            self.tapped[shown.tap.kind] += 1
            press = partial(person.press_data, shown.data, message)
            await self._act(person, f"[{shown.data}]", press, tapped=shown.data)

    async def move_to(self, moment):
        self.harness.clock.move_to(moment)
        await self.settle()

    async def settle(self):
        await self.harness.stage.settle()
        self.witness.note_offers()
        traffic = self.harness.telegram.traffic
        fresh = [c for c in traffic[self._read :] if c.status == 200 and "reply_markup" in c.params]
        self._read = len(traffic)
        for call in sorted(fresh, key=lambda call: call.params["chat_id"]):  # chats are written to at once
            for button in (b for row in call.params["reply_markup"].get("inline_keyboard", []) for b in row):
                if data := button.get("callback_data"):
                    shown = Shown(call.params["chat_id"], call.response["result"]["message_id"], data)
                    self.shown.setdefault(shown.tap.kind, []).append(shown)

    async def _act(self, person, words, act, **how):
        self.trail.append(f"{self.harness.clock.now():%d %H:%M:%S} {person.first_name}: {words}")
        before, sent_before = self.harness.t, len(self.harness.telegram.traffic)
        await self.witness.watch(person, act, **how)
        after = self.harness.t
        await self.settle()
        sent = [
            call.params
            for call in self.harness.telegram.traffic[sent_before:]
            if call.method == "sendMessage"
        ]
        check_told(before, after, person.id, lambda chat: [m for m in sent if m["chat_id"] == chat])
