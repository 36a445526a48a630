"""People of every role who get on with a tournament, and also tap old buttons and type stray text."""

from datetime import timedelta

from handlers.trial import EndTrial
from scheduling.timetable import next_step
from tests.random_users.stories import LOSER, NEW, OLGA, RITA, STORIES, WINNER, Who, form
from views.actions import Answer, Confirmation, ConfirmProposal

STUDENTS = "ABCDEFGH"
STRAY = ("yes", "yes", "jā", "no", "ok", "I am here", "Ralfs", "3", "BIF", "tomorrow", "/cancel", "/me")
TOO_LONG = timedelta(minutes=11)
TAP = object()
WAYS_TO_LAPSE = ((TOO_LONG, "yes"), (TOO_LONG, TAP), ("/cancel", TAP))


class Crowd:
    def __init__(self, harness, rng, hands):
        self.harness, self.rng, self.hands = harness, rng, hands
        self.staff = [harness.organiser, harness.referee, harness.other_referee]
        self.people = {person.id: person for person in (*self.staff, *(harness[x] for x in STUDENTS))}
        self.finished = set()
        self._made = set()  # through the chat, unlike a scene
        self._doubted = set()
        self._copy = None

    # The tour, in which nothing is left to chance

    async def tell(self, scene, story):
        """From its own scene to its end. Returns the step whose button was not there, if any."""
        await self._end_trial()
        await scene.set_up(self.harness)
        await self.hands.settle()
        approach = []  # from the last command on
        for person, step in self._cast(story):
            is_command = isinstance(step, bytes) or (isinstance(step, str) and step.startswith("/"))
            approach = [] if is_command else approach
            shown = None if isinstance(step, str | bytes | timedelta) else self.hands.find(person, step)
            if shown and self._is_first_confirmation(person, shown):
                if not await self._confirm_with_doubts(person, step, approach):
                    return step
            elif not await self.hands.do(person, step):
                return step
            approach.append((person, step))
        return None

    async def try_new_kinds(self):
        tried = set(self.hands.tapped)
        while kind := next((kind for kind in reversed(self.hands.shown) if kind not in tried), None):
            tried.add(kind)
            await self._tap(self.hands.shown[kind][-1])

    def _is_first_confirmation(self, person, shown):
        kind, dialogue = shown.tap.kind, self.harness.bot.store.snapshot.people[person.id].dialogue
        subject = dialogue.step if kind is Answer and dialogue else kind
        if not (shown.tap.token and issubclass(kind, Confirmation | Answer)) or subject in self._doubted:
            return False
        self._doubted.add(subject)
        return True

    async def _confirm_with_doubts(self, person, step, approach):
        """Lets the preview lapse in each way, then confirms it, and then once more."""
        for way in (*WAYS_TO_LAPSE, (TAP, TAP)):
            if not (shown := self.hands.find(person, step)):
                return False
            for move in way:
                await (self.hands.tap(person, shown) if move is TAP else self.hands.do(person, move))
            if shown.tap.kind is Answer and way in WAYS_TO_LAPSE:  # a dialogue is begun again
                await self._follow(approach)
        return True

    # The rest, by chance

    async def get_on(self):
        """The next thing that the tournament needs."""
        harness, t = self.harness, self.harness.t
        if t.podium and t.seeds.lots in self._made:
            self.finished.add(t.seeds.lots)
        absent = [x for x in STUDENTS if not t.entry_of_account(harness[x].id)]
        if t.is_over or self._is_in_trial:
            await self._make_tournament()
        elif t.phase == "applications" and len(absent) > 2 and len(t.entries) < len(STUDENTS):
            details = form(harness.name(absent[0]), f"191REB{ord(absent[0]):03}")
            await self._follow((harness[absent[0]], step) for step in ("/cancel", "/apply", *details))
            if harness.t is t:  # refused, so they will never get in by themselves
                await self._move_on()
        elif t.phase == "check_in" and len(t.missing) > 1:
            await self._act(OLGA, f"/checkin {t.missing[0].number}")
        elif next_step(t):
            await self._move_on()
        elif t.draw is None:
            await self._act(OLGA, f"/add Guest {len(t.entries)}x", Answer, Answer, "/draw", "yes", "yes")
        elif t.running:
            referee = RITA if len(harness.bot.store.snapshot.staff()) == len(self.staff) else OLGA
            sets = t.length_of(next(iter(t.running.values()))).sets
            count = f"{sets}:0" if sets > 1 else self.rng.randint(1, 8)
            result = f"/result {{winner}} {{loser}} {count}"
            by_players = t.settings.players_report and self.rng.random() < 0.5
            await self._act(
                *((WINNER, result, LOSER, ConfirmProposal) if by_players else (referee, result, "yes"))
            )
        else:
            await self._act(OLGA, "/resume", "/table 1 open", timedelta(minutes=4))

    async def fumble(self):
        moves = {
            self.follow_a_story: 5,
            self.tap_any_button: 10,
            self.type_stray_text: 3,
            self.wait: 1,
            self.back_up_or_restore: 0.4,
        }
        await self.rng.choices(list(moves), list(moves.values()))[0]()

    async def follow_a_story(self):
        """Often only part of the way, which leaves its question open."""
        if fitting := [
            s for scene, told in STORIES.items() if scene.fits(self.harness.t) for s in told.values()
        ]:
            await self._act(*self.rng.choice(fitting)[: self.rng.choice([None, -1])])

    async def tap_any_button(self):
        """Mostly of a kind that confirms or was seldom tapped; the newest, or any that was ever shown."""
        kinds = sorted(self.hands.shown, key=lambda kind: kind.code)
        odds = [
            (20 if issubclass(k, Confirmation | Answer) else 1) / (1 + self.hands.tapped[k]) for k in kinds
        ]
        ever = list(dict.fromkeys(reversed(self.hands.shown[self.rng.choices(kinds, odds)[0]])))
        await self._tap(ever[int(self.rng.random() * self.rng.choice([1, len(ever)]))])

    async def type_stray_text(self):
        await self.hands.type(self.rng.choice([*self.staff, *self.people.values()]), self.rng.choice(STRAY))

    async def wait(self):
        await self._act(OLGA, timedelta(minutes=self.rng.choice([1, 4, 11])))

    async def back_up_or_restore(self):
        self.hands.trail.append("restore" if self._copy else "backup")
        if self._copy is None:
            self._copy = self.harness.back_up()
        else:
            await self.harness.restore(self._copy)
            self._copy = None
            await self.hands.settle()

    @property
    def _is_in_trial(self):
        return self.harness.bot.store.snapshot.deployment.trial_host is not None

    def _cast(self, story):
        """Each step with the person who takes it, and with its blanks filled in."""
        harness, t = self.harness, self.harness.t
        winner, loser = (
            self.rng.sample(self.rng.choice(list(t.running.values())).players, 2) if t.running else (1, 2)
        )
        day = (harness.clock.now() + timedelta(days=2)).date()
        cast = dict(zip(Who, self.staff, strict=False))
        for who, player, stand_in in ((WINNER, winner, "A"), (LOSER, loser, "B")):
            cast[who] = self.people.get(
                t.entries[player].telegram_id if t.running else None, harness[stand_in]
            )
        for step in story:
            if isinstance(step, Who):
                person = cast.get(step) or harness[step.name]
            else:
                yield (
                    person,
                    step.format(winner=winner, loser=loser, day=day) if isinstance(step, str) else step,
                )

    async def _act(self, *story):
        await self._follow(self._cast(story))

    async def _follow(self, steps):
        """As far as the buttons are there."""
        for person, step in steps:
            if not await self.hands.do(person, step):
                return

    async def _tap(self, shown):
        await self.hands.tap(
            self.people.get(shown.chat) or self.rng.choice(list(self.people.values())), shown
        )

    async def _move_on(self):
        await self.hands.move_to(max(self.harness.clock.now(), next_step(self.harness.t)[1]))

    async def _end_trial(self):
        if self._is_in_trial:
            await self._act(OLGA, "/new", EndTrial)

    async def _make_tournament(self):
        await self._end_trial()
        await self._act(OLGA, "/cancel", *NEW, "yes")
        if not self.harness.t.is_over:
            self._made.add(self.harness.t.seeds.lots)
        await self.hands.type(self.harness.organiser, "/here", self.harness.group)
        await self.harness.appoint_referees()
