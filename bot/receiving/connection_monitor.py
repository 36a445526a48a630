"""Keeps track of when the bot was last in touch with Telegram, and of how wrong the machine's clock is."""

import logging
from dataclasses import replace
from datetime import datetime, timedelta

from handlers.app import absence, error_handling
from handlers.app.notice import saying
from handlers.app.transaction import Transaction
from handlers.app.write_path import WritePath
from scheduling.clock import TOLERANCE

NOTE_CONTACT_EVERY = timedelta(minutes=15)

log = logging.getLogger(__name__)


class ConnectionMonitor:
    def __init__(self, writer: WritePath) -> None:
        self._writer, self._clock = writer, writer.clock
        self._clock.recall(writer.store.snapshot.deployment.clock_correction)
        self._last_look: tuple[datetime, float] | None = None  # the time, and the monotonic time

    def contact_was_lost(self) -> None:
        self._last_look = None

    async def look(self) -> None:
        """Stores the time of contact, and reports a long absence or a wrong clock.

        Call it only once every waiting update has been handled.
        """
        now, known = self._clock.now(), self._writer.store.snapshot.deployment
        since = self._away_since()
        was_away = since is not None and now - since > absence.TELEGRAM_KEEPS_MESSAGES
        is_note_due = known.last_contact is None or abs(now - known.last_contact) >= NOTE_CONTACT_EVERY
        correction = self._clock.confirmed_correction
        has_clock_changed = abs(correction - known.clock_correction) >= TOLERANCE
        if was_away or is_note_due or has_clock_changed:
            async with self._writer.change() as transaction:
                if since and was_away:
                    absence.report(transaction, since)
                if has_clock_changed:
                    _report_clock(transaction, correction)
                transaction.update(deployment=replace(transaction.snapshot.deployment, last_contact=now))
        self._last_look = (now, self._clock.monotonic())

    def _away_since(self) -> datetime | None:
        if self._last_look is None:
            return self._writer.store.snapshot.deployment.last_contact
        # No call has failed, so the bot was there while it ran. Monotonic time leaves a laptop's sleep out.
        moment, ticks = self._last_look
        return moment + timedelta(seconds=self._clock.monotonic() - ticks)


def clock_error(correction: timedelta) -> dict[str, object]:
    """Returns the values for the message `operations-clock-error`."""
    hours, minutes = divmod(round(abs(correction) / timedelta(minutes=1)), 60)
    return {"hours": hours, "minutes": minutes, "way": "slow" if correction > timedelta() else "fast"}


def _report_clock(transaction: Transaction, correction: timedelta) -> None:
    transaction.update(deployment=replace(transaction.snapshot.deployment, clock_correction=correction))
    if correction:
        log.warning(
            "This computer's clock is wrong by %d s; going by Telegram's", -correction.total_seconds()
        )
        error_handling.tell_organisers(
            transaction, saying("operations-clock-wrong", **clock_error(correction))
        )
    else:
        log.info("This computer's clock is right again")
