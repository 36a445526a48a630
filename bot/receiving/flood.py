"""Decides which updates are worth storing. A flood or a group's chatter must cost the others nothing."""

import logging
from collections import deque
from datetime import datetime
from typing import Any

from bot.telegram_api.rates import Bucket
from storage.snapshot import Role, Snapshot

BURST = 60
SECONDS_EACH = 1.0
_FORGET_ABOVE = 5000
_ROUNDING = 1e-3

RawUpdate = dict[str, Any]

log = logging.getLogger(__name__)


class FloodGate:
    def __init__(self, batch: int) -> None:
        """Remembers the last `batch` ids, so that an update which Telegram repeats is counted once."""
        self._counted: deque[int] = deque(maxlen=batch)
        self._buckets: dict[int, Bucket] = {}
        self._flooding: set[int] = set()

    def admits(self, update: RawUpdate, snapshot: Snapshot, now: datetime) -> bool:
        sender, message = sender_of(update), _part(update, "message")
        person = snapshot.people.get(sender or 0)
        if post := _part(update, "channel_post"):
            return str(post.get("text")).startswith("/")
        if sender is None or (person and person.role is not Role.ANYONE):
            return True
        if _is_chatter(message or _part(update, "edited_message")):
            return False
        if update["update_id"] in self._counted:
            return True
        # By Telegram's date where there is one: what piled up while the bot was away is no flood.
        date = message.get("date")
        sent_at = min(date, now.timestamp()) if isinstance(date, int) else now.timestamp()
        if has_room := self._has_room(sender, sent_at):
            self._counted.append(update["update_id"])
        return has_room

    def _has_room(self, user_id: int, sent_at: float) -> bool:
        if len(self._buckets) > _FORGET_ABOVE:
            self._buckets = {user: b for user, b in self._buckets.items() if b.until_rested(sent_at)}
            self._flooding &= self._buckets.keys()
        bucket = self._buckets.setdefault(user_id, Bucket(BURST, SECONDS_EACH))
        if bucket.wait(sent_at) < _ROUNDING:
            bucket.spend(sent_at)
            return True
        if user_id not in self._flooding:
            self._flooding.add(user_id)
            log.warning("A user sends faster than anyone can type; the excess is dropped")
        return False


def sender_of(update: RawUpdate) -> int | None:
    ids = (_part(_part(update, kind), "from").get("id") for kind in update)
    return next((user for user in ids if isinstance(user, int) and 0 < user < 2**53), None)


def _is_chatter(message: RawUpdate) -> bool:
    """Whether this is talk in a group, all of which Telegram sends to a bot that is an admin."""
    is_in_group = _part(message, "chat").get("type") in ("group", "supergroup")
    return (
        is_in_group and not str(message.get("text")).startswith("/") and "migrate_to_chat_id" not in message
    )


def _part(raw: RawUpdate, name: str) -> RawUpdate:
    """Returns the named object, or an empty one: an update that is not yet parsed may hold anything."""
    part = raw.get(name)
    return part if isinstance(part, dict) else {}
