"""One transaction as handlers see it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any

from handlers.app.jobs import Job, Send, job_to_json
from handlers.app.notice import Render
from handlers.app.scenes import scene_for
from scheduling.follow_up import follow_up
from storage.log import LogLine
from storage.outbox import Priority
from storage.snapshot import Board, Person, Role, Snapshot
from storage.store import UnitOfWork
from tournament.change import Change
from tournament.club.recognising import recognise
from tournament.events import Event
from tournament.match import PersonId
from tournament.progress import Phase
from tournament.refusal import Reason, Refusal
from tournament.state import Tournament
from views.scene import Scene
from views.screen import Screen


class Transaction:
    def __init__(self, unit: UnitOfWork, now: datetime) -> None:
        self.unit = unit
        self.now = now
        self.happened: list[LogLine] = []
        self.has_named_calls = False  # a reply has told someone whom to call aloud

    @property
    def snapshot(self) -> Snapshot:
        return self.unit.snapshot

    @property
    def tournament(self) -> Tournament:
        if self.snapshot.tournament is None:
            raise Refusal(Reason.NO_TOURNAMENT)
        return self.snapshot.tournament

    @property
    def is_play_on(self) -> bool:
        return self.snapshot.tournament is not None and self.snapshot.tournament.phase is Phase.PLAYING

    @property
    def is_trial(self) -> bool:
        return self.snapshot.deployment.trial_host is not None

    def update(self, **parts: Any) -> None:
        self.unit.snapshot = replace(self.snapshot, **parts)

    def apply(self, change: Change, actor: PersonId | None = None) -> None:
        """Takes a rule's change, with all that follows it, such as calls to the tables that are free."""
        before = self.snapshot.tournament
        club, following = recognise(self.snapshot.club, before, follow_up(change, before, self.now))
        self.update(tournament=following.tournament, club=club)
        self.record(*change.events, actor=actor)
        self.record(*following.events)

    def record(self, *events: Event, actor: PersonId | None = None) -> None:
        self.happened += [LogLine(self.now, actor, event) for event in events]

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Takes back all that the block did if it raises, so that the transaction can go on."""
        snapshot = self.snapshot
        lists: list[list[Any]] = [self.happened, self.unit.queued, self.unit.statements, self.unit.erasures]
        lengths = [len(items) for items in lists]
        try:
            yield
        except Exception:
            self.unit.snapshot = snapshot
            for items, length in zip(lists, lengths, strict=True):
                del items[length:]
            raise

    def person(self, telegram_id: int) -> Person:
        """Gives a number to someone who is new to the bot."""
        if telegram_id not in self.snapshot.people:
            deployment = self.snapshot.deployment
            self.update(deployment=replace(deployment, people_seen=deployment.people_seen + 1))
            self.save(Person(PersonId(deployment.people_seen + 1), telegram_id))
        return self.snapshot.people[telegram_id]

    def save(self, person: Person) -> None:
        if person != self.snapshot.people.get(person.telegram_id):
            self.update(people={**self.snapshot.people, person.telegram_id: person})

    def save_board(self, board: Board) -> None:
        self.update(boards={**self.snapshot.boards, board.key: board})

    def scene(self, chat_id: int | None) -> Scene:
        return scene_for(self.snapshot, chat_id, self.now)

    def queue(self, chat_id: int | None, job: Job, priority: Priority, key: str | None = None) -> None:
        self.unit.queue(chat_id, priority, job_to_json(job), self.now, key)

    def send(self, chat_id: int, job: Send, priority: Priority, key: str | None = None) -> None:
        for number, page in enumerate(job.screen.pages()):
            self.queue(chat_id, replace(job, screen=page), priority, key and f"{key}:{number}")

    def tell(self, chat_id: int, render: Render) -> None:
        """Queues a message to one person, in their language."""
        shown = render(self.scene(chat_id))
        screen = Screen.of(shown)
        self.send(chat_id, Send(screen, is_silent=self.is_play_on), Priority.NOTICE)

    def alert_organisers(self, trouble: str, render: Render) -> None:
        """Tells the organisers of a trouble, once until it is cleared."""
        deployment = self.snapshot.deployment
        if trouble not in deployment.alerts:
            self.update(deployment=replace(deployment, alerts=deployment.alerts | {trouble}))
            for organiser in self.snapshot.staff(Role.ORGANISER):
                self.tell(organiser.telegram_id, render)

    def clear_alerts(self, prefix: str) -> None:
        deployment = self.snapshot.deployment
        kept = frozenset(trouble for trouble in deployment.alerts if not trouble.startswith(prefix))
        if kept != deployment.alerts:
            self.update(deployment=replace(deployment, alerts=kept))
