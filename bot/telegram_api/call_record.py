"""Records which kinds of call Telegram has taken or refused, for the report at the end of a trial."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from handlers.trial import CallKind, CallOutcome

_KINDS = {
    "sendMessage": CallKind.SEND,
    "editMessageText": CallKind.EDIT,
    "pinChatMessage": CallKind.PIN,
    "deleteMessage": CallKind.DELETE,
    "answerCallbackQuery": CallKind.BUTTONS,
    "setMyCommands": CallKind.MENUS,
    "sendPhoto": CallKind.PICTURE,
    "sendDocument": CallKind.DOCUMENT,
}
_TRY_AGAIN = 429


class CallRecord:
    def __init__(self) -> None:
        self.outcomes: dict[CallKind, CallOutcome] = {}  # for each kind that was tried
        self.last_document: str | None = None  # the id of a file that Telegram has, to try a download with

    def clear(self) -> None:
        self.outcomes, self.last_document = {}, None

    def note(self, method: str, status: int, body: bytes) -> None:
        if (kind := _KINDS.get(method)) is None:
            return
        if status == 200 or b"not modified" in body or b"NOT_MODIFIED" in body:
            self.amend(kind, has_worked=True)
        elif status == _TRY_AGAIN:
            self.amend(kind, was_limited=True)
        elif 400 <= status < 500:
            self.amend(kind, refusal=_description_in(body))
        if kind is CallKind.DOCUMENT:
            with suppress(ValueError, LookupError, TypeError):
                self.last_document = json.loads(body)["result"]["document"]["file_id"]

    def amend(self, kind: CallKind, **facts: Any) -> None:
        self.outcomes[kind] = replace(self.outcomes.get(kind, CallOutcome()), **facts)


def _description_in(body: bytes) -> str:
    try:
        return str(json.loads(body)["description"])
    except (ValueError, LookupError, TypeError):
        return "?"
