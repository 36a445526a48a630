"""The whole bot in this process: real SQLite, real HTTP to the local Telegram, and a stepped clock.

Players are letters, as in `tests.tournaments`: A is number 1. All the people are made up.
"""

import shutil
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from pydantic import SecretStr

from bot.app import running_bot
from bot.config import Config
from handlers.app import invitations
from handlers.app.creating import create
from handlers.app.write_path import WritePath
from rehearsal.stage import Stage
from scheduling.alarm import ClockAlarm
from storage.backup import back_up
from storage.snapshot import Role
from tests.tournaments import APART, FACULTIES, letters, number, settings, with_women
from tournament.change import Change
from tournament.entry import Entry
from tournament.formats.plan import Draw, Format
from tournament.progress import Step
from views.export import export

RIGA = ZoneInfo("Europe/Riga")
GROUP_CHAT = -1001
NAMES = (
    *("Anna Kalniņa", "Baiba Ozola", "Centis Liepa", "Dārta Egle", "Emīls Zariņš", "Fricis Balodis"),
    *("Guna Priede", "Helēna Caune", "Ilze Gulbe", "Jānis Bērziņš", "Kārlis Vanags", "Līga Šķēle"),
)


def riga(text):
    """`26 16:00` is that day and time in March 2027."""
    return datetime.fromisoformat(f"2027-03-{text}").replace(tzinfo=RIGA)


def _has_written_before(transaction, user):
    """What a /start leaves behind. A real one from everybody would slow down every test."""
    user.chat.started = True
    person = transaction.person(user.id)
    name = None if person.role is Role.ANYONE else user.first_name
    transaction.save(replace(person, language=user.language, name=name, last_seen=transaction.now.date()))


class Harness:
    def __init__(self, telegram, clock, database):
        self.telegram, self.clock, self.database = telegram, clock, database
        self.organiser = telegram.user(100, "Olga")
        self.referee = telegram.user(201, "Rita")
        self.other_referee = telegram.user(202, "Roberts")
        self.group = telegram.group(GROUP_CHAT, "Novuss")
        self.printed_links = []
        self.expects_trouble = False
        self._seen = {}
        self._running = AsyncExitStack()

    async def start(self, organisers=(100,)):
        token, url = SecretStr(self.telegram.token), self.telegram.url
        config = Config.model_construct(token=token, db=self.database, organisers=organisers, api_url=url)
        bot = running_bot(config, self.clock, ClockAlarm(self.clock), self.printed_links.append)
        self.bot = await self._running.enter_async_context(bot)
        self.stage = Stage(self.telegram, self.clock, self.bot)
        await self.stage.settle()

    async def stop(self):
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    def back_up(self):
        copy = self.database.with_name("copy.db")
        back_up(self.database, copy, self.clock.now())
        return copy

    async def restore(self, copy):
        """As the manual says. With no copy, the database is just deleted."""
        await self.stop()
        for file in self.database.parent.glob(f"{self.database.name}*"):
            file.unlink()
        if copy:
            shutil.copy(copy, self.database)
        self.clock.move_to(self.clock.now() + timedelta(seconds=30))
        await self.start()

    @property
    def t(self):
        return self.bot.store.snapshot.tournament

    @property
    def export(self):
        return export(self.t)

    def change(self):
        return WritePath(self.bot.store, self.clock).change()

    def __getitem__(self, letter):
        return self.telegram.user(1000 + number(letter), NAMES[number(letter) - 1].split()[0])

    # Setting the scene

    async def create(self, **values):
        async with self.change() as transaction:
            create(transaction, settings(**{"chat": GROUP_CHAT} | values))
        await self.appoint_referees()

    async def appoint_referees(self):
        async with self.change() as transaction:
            for referee in (self.referee, self.other_referee):
                invitations.grant(transaction, referee.id, Role.REFEREE)
            for person in (self.organiser, self.referee, self.other_referee):
                _has_written_before(transaction, person)
                invitations.refresh_menu(transaction, person.id)
        await self.stage.settle()

    async def with_players(self, count, guests="", **values):
        await self.create(**values)
        async with self.change() as transaction:
            entries = []
            for n in range(1, count + 1):
                user = None if letters([n]) in guests else self[letters([n])]
                details = (NAMES[n - 1], FACULTIES[(n - 1) % 3], f"191REB{n:03}")
                entries.append(
                    Entry(*details, number=n, telegram_id=user and user.id, applied_at=transaction.now)
                )
                if user:
                    _has_written_before(transaction, user)
            transaction.apply(Change(transaction.tournament.with_entries(*entries)))
        await self.stage.settle()
        self.forget_news()

    async def with_women(self, women, men, **values):
        """The first players are women, who play apart if they are three."""
        await self.with_players(women + men, **APART | values)
        async with self.change() as transaction:
            transaction.apply(Change(with_women(transaction.tournament, women)))
        await self.stage.settle()

    async def playing(self, *groups, advance=2, **values):
        """With these very groups, just after the first calls."""
        order = tuple(number(g[row]) for row in range(len(groups[0])) for g in groups if row < len(g))
        await self.with_players(len(order), **values)
        async with self.change() as transaction:
            drawn = replace(
                transaction.tournament, draw=Draw(1, transaction.now, order, Format(len(groups), advance))
            )
            transaction.apply(Change(drawn.derived_from({}).with_steps_done(*set(Step) - {Step.START})))
        self.clock.move_to(self.t.settings.starts_at)
        await self.stage.settle()

    async def drawn_in(self, format_, count, **values):
        """Players A, B, C and on, drawn in that order, just after the first calls."""
        await self.with_players(count, **values)
        async with self.change() as transaction:
            drawn = replace(
                transaction.tournament, draw=Draw(1, transaction.now, tuple(range(1, count + 1)), format_)
            )
            transaction.apply(
                Change(drawn.derived_from({}).with_pairings().with_steps_done(*set(Step) - {Step.START}))
            )
        self.clock.move_to(self.t.settings.starts_at)
        await self.stage.settle()

    async def go_to(self, moment):
        await self.stage.run_until(riga(moment))
        await self.stage.settle()

    async def wait(self, minutes):
        await self.stage.run_until(self.clock.now() + timedelta(minutes=minutes))
        await self.stage.settle()

    # Acting

    async def say(self, user, text, chat=None, **how):
        """Returns what then appeared or changed in that chat."""
        self.news(chat or user)
        user.send(text, chat, **how)
        await self.stage.settle()
        return self.news(chat or user)

    async def tap(self, user, label, message=None):
        """Returns the toast, and what appeared or changed in the private chat."""
        self.news(user)
        press = user.press(label, message)
        await self.stage.settle()
        assert press.answered
        return "\n".join(filter(None, [press.answer, self.news(user)]))

    def note(self, user, label):
        """The newest button with this label, to be tapped later even if its message has changed by then."""
        found = ((m, b) for m in reversed(user.chat.from_bot) for b in m.buttons if label in b.text)
        message, button = next(found)

        async def tap_it():
            self.news(user)
            press = user.press_data(button.data, message)
            await self.stage.settle()
            return "\n".join(filter(None, [press.answer, self.news(user)]))

        return tap_it

    async def steps(self, user, *steps):
        """Types each text, or taps it if it is in [brackets]. Returns the last answer."""
        for step in steps:
            answer = await (self.tap(user, step[1:-1]) if step.startswith("[") else self.say(user, step))
        return answer

    async def open_setting(self, label):
        """On the first screen of /settings, or else under "More"."""
        await self.say(self.organiser, "/settings")
        if not any(label in button.text for button in self.organiser.chat.last.buttons):
            await self.tap(self.organiser, "More")
        return await self.tap(self.organiser, label)

    async def apply(self, user, name, student_id, faculty="EEF", confirm=True):
        for text in ("/apply", name, faculty):
            user.send(text)
        summary = await self.say(user, student_id)
        return await self.say(user, "yes") if confirm else summary

    async def play(self, script):
        """`A>B A>C:3`, as a referee types it. A second meeting is confirmed."""
        for line in script.split():
            self.referee.send(f"/result {number(line[0])} {number(line[2])} {line[4:]}")
            await self.stage.idle()
            if any(offer.yes for offer in self.bot.store.snapshot.people[self.referee.id].offers):
                self.referee.send("yes")
        await self.stage.settle()

    async def play_groups(self):
        """Within each group, earlier letters beat later ones."""
        unplayed = [match for match in self.t.matches() if match.group and not match.result]
        await self.play(" ".join(">".join(sorted(letters(match.players))) for match in unplayed))

    # Looking

    def news(self, reader):
        """The bot's messages that are new or changed since the last look."""
        chat = getattr(reader, "chat", reader)
        before, now = self._seen.get(chat, {}), {message.id: message.text for message in chat.from_bot}
        self._seen[chat] = now
        return "\n\n".join(text for message_id, text in now.items() if before.get(message_id) != text)

    def forget_news(self):
        for reader in (
            self.organiser,
            self.referee,
            self.other_referee,
            self.group,
            *(self[x] for x in "ABCDEFGHIJKL"),
        ):
            self.news(reader)

    def told(self):
        """The players who have news."""
        return "".join(letter for letter in "ABCDEFGHIJKL" if self.news(self[letter]))

    def at_table(self, table):
        return letters(self.t.running[table].players) if table in self.t.running else None

    def match(self, pair):
        """The latest match of this pair."""
        return [m for m in self.t.matches_of(number(pair[0])) if number(pair[1]) in m.players][-1]

    def name(self, letter):
        return NAMES[number(letter) - 1]

    def board(self, beginning):
        (found,) = [message for message in self.group.pinned if message.text.startswith(beginning)]
        return found
