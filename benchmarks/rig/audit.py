"""Compares what people did with what the bot stored, and what it queued with what Telegram got."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from benchmarks.rig.crowd import Crowd
from benchmarks.rig.venue import Venue
from rehearsal.telegram import Exchange

# The bot deletes what it has sent. Triggers keep a copy within its own transactions, so a kill spares none.
_WITNESS = """
CREATE TABLE witness_queued AS SELECT chat_id, job FROM outbox;
CREATE TRIGGER witness_outbox AFTER INSERT ON outbox
BEGIN INSERT INTO witness_queued VALUES (new.chat_id, new.job); END;
CREATE TABLE witness_outdated (chat_id, job);
CREATE TRIGGER witness_newer_edit BEFORE INSERT ON outbox
WHEN json_extract(new.job, '$.kind') = 'edit'
BEGIN INSERT INTO witness_outdated SELECT chat_id, job FROM outbox WHERE key = new.key; END;
CREATE TABLE witness_handled (update_id, state);
CREATE TRIGGER witness_inbox AFTER UPDATE OF state ON inbox
BEGIN INSERT INTO witness_handled VALUES (new.update_id, new.state); END;
"""
_KINDS = {
    "sendMessage": "send",
    "editMessageText": "edit",
    "sendDocument": "document",
    "sendPhoto": "document",
}

_Message = tuple[int, str, str]  # chat, kind of job, text


@dataclass(slots=True)
class Audit:
    updates: int = 0
    messages: int = 0
    repeats_after_kills: int = 0
    repeats_after_lost_answers: int = 0
    lost: list[str] = field(default_factory=list)
    applied_twice: list[str] = field(default_factory=list)
    lost_messages: list[_Message] = field(default_factory=list)
    needless_repeats: list[_Message] = field(default_factory=list)

    @property
    def faults(self) -> list[object]:
        return [*self.lost, *self.applied_twice, *self.lost_messages, *self.needless_repeats]


def install_witness(venue: Venue) -> None:
    venue.execute(_WITNESS)


def audit(crowd: Crowd, export: Any, kills: Sequence[float] = ()) -> Audit:
    """For a finished evening. `kills` are the times by which each killed process was gone."""
    found = Audit()
    for deed, times in (*_updates(crowd.venue, found), *_deeds(crowd, export)):
        if times != 1:
            (found.applied_twice if times else found.lost).append(deed)
    found.applied_twice += _second_answers(crowd)
    _check_messages(crowd.venue, kills, found)
    return found


def _updates(venue: Venue, found: Audit) -> Iterator[tuple[str, int]]:
    polls = (exchange for exchange in venue.telegram.traffic if exchange.method == "getUpdates")
    offered = {update["update_id"] for poll in polls for update in poll.response.get("result", ())}
    handled = Counter(venue.query("SELECT update_id, state FROM witness_handled"))
    ids = range(min(offered), max(offered) + 1)
    found.updates = len(ids)
    return ((f"update {update_id}", handled[update_id, "done"]) for update_id in ids)


def _deeds(crowd: Crowd, export: Any) -> Iterator[tuple[str, int]]:
    """How often each stands in the log, and how often in the export."""
    about = "coalesce(json_extract(details, '$.player'), json_extract(details, '$.match.id'))"
    log = Counter(crowd.venue.query(f"SELECT kind, {about} FROM log"))
    entries = Counter(
        (entry["telegram_id"], entry["name"], entry["faculty"], entry["student_id"], entry["status"])
        for entry in export["players"]
    )
    numbers = {entry["telegram_id"]: entry["number"] for entry in export["players"]}
    for student in crowd.students:
        account, details = student.user.id, student.details
        expected = (account, details.name, details.faculty, details.student_id, "playing")
        yield f"the entry of {account}", entries[expected]
        yield from (
            (f"{kind} {account}", log[kind, numbers.get(account)]) for kind in ("Applied", "CheckedIn")
        )
    results = Counter((match["id"], match["winner"], match["discs"]) for match in export["matches"])
    for match, (winner, discs) in crowd.results.items():
        yield f"the result of {match}", results[match, winner, discs]
        yield from ((f"{kind} {match}", log[kind, match]) for kind in ("Called", "ResultEntered"))
    yield from ((kind, log[kind, None]) for kind in ("CheckInOpened", "Drawn", "PlayStarted", "Finished"))


def _second_answers(crowd: Crowd) -> Iterator[str]:
    """The rules refuse most repeats, which leaves no trace in the log: only a refusal, or the same reply."""
    students = {student.user.id for student in crowd.students}
    for (chat_id, text), times in Counter(crowd.venue.query("SELECT * FROM witness_queued")).items():
        job = json.loads(text)
        is_repeat = times > 1 and chat_id in students and job.get("subject") is None
        if is_repeat or job.get("is_alert") or "already" in text.lower():
            yield f"answer to {chat_id}: {text}"


def _check_messages(venue: Venue, kills: Sequence[float], found: Audit) -> None:
    queued = _messages(venue, "witness_queued")
    # One with a subject is dropped once it is no longer true. The crowd waits for every call.
    owed = _messages(venue, "witness_queued WHERE json_extract(job, '$.subject') IS NULL")
    owed -= _messages(venue, "witness_outdated")  # a newer edit of the same message took their place
    arrivals: defaultdict[_Message, list[float]] = defaultdict(list)
    for exchange in filter(_was_delivered, venue.telegram.traffic):
        params = exchange.params
        arrivals[params["chat_id"], _KINDS[exchange.method], params.get("text", "")].append(exchange.arrived)
    found.messages = sum(min(count, len(arrivals[message])) for message, count in queued.items())
    found.lost_messages = [message for message, count in owed.items() if len(arrivals[message]) < count]
    _explain_repeats(queued, arrivals, kills, found)
    for chat_id in {chat_id for chat_id, _, _ in queued if chat_id > 0}:
        shown = sum(message.file is None for message in venue.person(chat_id).chat.from_bot)
        answered = sum(len(times) for message, times in arrivals.items() if message[:2] == (chat_id, "send"))
        found.repeats_after_lost_answers += shown - answered


def _messages(venue: Venue, rows: str) -> Counter[_Message]:
    jobs = ((chat_id, json.loads(text)) for chat_id, text in venue.query(f"SELECT chat_id, job FROM {rows}"))
    return Counter(
        (chat_id, job["kind"], job.get("screen", {}).get("text", ""))
        for chat_id, job in jobs
        if job["kind"] in _KINDS.values()
    )


def _explain_repeats(
    queued: Counter[_Message], arrivals: Mapping[_Message, list[float]], kills: Sequence[float], found: Audit
) -> None:
    """A message that Telegram acknowledged may come again only across a kill: one a chat for each kill."""
    used: set[tuple[int, float]] = set()
    for message, count in queued.items():
        times, chat_id = arrivals[message], message[0]
        for _ in range(len(times) - count):
            excuses = (at for at in kills if times[0] < at < times[-1] and (chat_id, at) not in used)
            if (kill := next(excuses, None)) is None:
                found.needless_repeats.append(message)
            else:
                used.add((chat_id, kill))
    found.repeats_after_kills = len(used)


def _was_delivered(exchange: Exchange) -> bool:
    """A call whose answer was lost does not count: the bot cannot know of it, and must try again."""
    is_there = exchange.response.get("ok") or "not modified" in exchange.response.get("description", "")
    return exchange.method in _KINDS and bool(is_there)
