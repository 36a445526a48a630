"""Records which kinds of call Telegram has taken or refused, for the report at the end of a trial."""

import json

from handlers.trial import CallKind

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
        # Each kind that was tried, with Telegram's words if it was refused.
        self.refusals: dict[CallKind, str | None] = {}

    def note(self, method: str, status: int, body: bytes) -> None:
        kind = _KINDS.get(method)
        if kind and status == 200:
            self.refusals.setdefault(kind, None)
        elif kind and 400 <= status < 500 and status != _TRY_AGAIN and b"not modified" not in body:
            self.refusals[kind] = _description_in(body)


def _description_in(body: bytes) -> str:
    try:
        return str(json.loads(body)["description"])
    except (ValueError, LookupError, TypeError):
        return "?"
