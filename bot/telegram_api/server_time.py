"""What an answer of the Bot API says about the time."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

_EARLIEST = datetime(2025, 1, 1, tzinfo=UTC)  # anything before is a placeholder, such as a date of 0


def time_of_answer(url: str, date_header: str | None, body: bytes) -> datetime | None:
    """Returns the answer's Date header or, if there is none, the date of the message that was just sent."""
    moment = None
    with suppress(ValueError, LookupError, TypeError, OverflowError, OSError):
        if date_header:
            dated = parsedate_to_datetime(date_header)
            moment = dated.replace(tzinfo=dated.tzinfo or UTC)
        elif url.endswith("/sendMessage"):
            moment = datetime.fromtimestamp(json.loads(body)["result"]["date"], UTC)
    return moment if moment and moment >= _EARLIEST else None
