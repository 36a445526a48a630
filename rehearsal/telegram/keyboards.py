"""The two kinds of keyboard: buttons under a message, and keys in place of the phone's own."""

import json
from dataclasses import dataclass

from rehearsal.telegram.markup import LINK_SCHEMES
from rehearsal.telegram.wire import Json, bad_request, present

MAX_IN_A_ROW = 8
MAX_BUTTONS = 100
MAX_BYTES = 5500  # the true limit is not published; 6,500 are known to be too many
MAX_DATA_BYTES = 64
MAX_COPIED_TEXT = 256
STYLES = ("danger", "success", "primary")


@dataclass(frozen=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    copy_text: str | None = None

    def to_json(self) -> Json:
        return present(
            text=self.text,
            callback_data=self.data,
            url=self.url,
            style=self.style,
            copy_text=present(text=self.copy_text),
        )


def inline_rows(markup: Json) -> list[list[Button]]:
    return [[_inline_button(button) for button in row] for row in _grid(markup, "inline_keyboard")]


def reply_rows(markup: Json) -> list[list[str]] | None:
    """Returns the chat's next keyboard: no rows to remove it, or None to leave it as it is."""
    if "keyboard" in markup:
        return [[key["text"] for key in row] for row in _grid(markup, "keyboard")]
    return [] if markup.get("remove_keyboard") else None


def _grid(markup: Json, name: str) -> list[list[Json]]:
    rows = markup.get(name, [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request(f'field "{name}" must be an Array of Arrays')
    # Telegram may cut off the surplus in silence. Refusing it makes the loss visible.
    if any(len(row) > MAX_IN_A_ROW for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise bad_request("reply markup is too long")
    if len(json.dumps(rows)) > MAX_BYTES:
        raise bad_request("reply markup is too long")
    return [[_labelled(button) for button in row] for row in rows if row]


def _labelled(button: object) -> Json:
    fields: Json = button if isinstance(button, dict) else {"text": button}
    if not isinstance(fields.get("text"), str) or not fields["text"].strip():
        raise bad_request('can\'t parse keyboard button: Field "text" must be a non-empty String')
    if fields.get("style") not in (None, *STYLES):
        raise bad_request("can't parse keyboard button: invalid button style specified")
    return fields


def _inline_button(fields: Json) -> Button:
    match fields:
        case {"url": str(url)}:
            if not url.startswith(LINK_SCHEMES):
                raise bad_request(f"inline keyboard button URL '{url}' is invalid: Unsupported URL protocol")
            return Button(fields["text"], url=url, style=fields.get("style"))
        case {"callback_data": str(data)} if data:
            if len(data.encode(errors="replace")) > MAX_DATA_BYTES:
                raise bad_request("BUTTON_DATA_INVALID")
            return Button(fields["text"], data=data, style=fields.get("style"))
        case {"copy_text": {"text": str(copied)}}:
            if not 0 < len(copied) <= MAX_COPIED_TEXT:
                raise bad_request("BUTTON_COPY_TEXT_INVALID")
            return Button(fields["text"], copy_text=copied, style=fields.get("style"))
    raise bad_request("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
