"""Text as Telegram keeps it: plain characters, and entities measured in UTF-16 units."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from html import escape

from rehearsal.telegram.wire import Json, present

COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@(?P<bot>[A-Za-z0-9_]{3,32}))?(?![\w/<>])")

_ELEMENTS = {
    "bold": "b",
    "italic": "i",
    "underline": "u",
    "strikethrough": "s",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


@dataclass(frozen=True)
class Entity:
    type: str
    offset: int
    length: int
    url: str | None = None
    language: str | None = None

    @property
    def end(self) -> int:
        return self.offset + self.length

    def to_json(self) -> Json:
        span = {"type": self.type, "offset": self.offset, "length": self.length}
        return span | present(url=self.url, language=self.language)


@dataclass(frozen=True)
class Text:
    plain: str = ""
    entities: tuple[Entity, ...] = ()  # properly nested, the outer before the inner

    @classmethod
    def typed(cls, plain: str) -> "Text":
        """What a person typed, with its commands marked."""
        plain = plain.strip()
        commands = (
            Entity("bot_command", utf16_length(plain[: found.start()]), len(found[0]))
            for found in COMMAND.finditer(plain)
        )
        return cls(plain, tuple(commands))

    def trimmed(self) -> "Text":
        """Strips blanks from both ends, except leading ones inside an entity: a table keeps its indent."""
        plain = self.plain.rstrip()
        end = utf16_length(plain)
        kept = [entity for entity in self.entities if entity.offset < end]
        cut = min([len(plain) - len(plain.lstrip()), *(entity.offset for entity in kept)])
        moved = (
            replace(entity, offset=entity.offset - cut, length=min(entity.end, end) - entity.offset)
            for entity in kept
        )
        return Text(plain[cut:], tuple(moved))

    def to_html(self) -> str:
        """Returns markup for a browser. Every character is escaped, so the only tags are our own."""
        tags: defaultdict[int, str] = defaultdict(str)
        for entity in self.entities:
            opening, closing = _tags(entity)
            tags[entity.offset] += opening
            tags[entity.end] = closing + tags[entity.end]
        pieces, position = [], 0
        for character in self.plain:
            pieces.append(tags.get(position, "") + escape(character, quote=False))
            position += utf16_length(character)
        return "".join(pieces) + tags[position]


def _tags(entity: Entity) -> tuple[str, str]:
    if entity.url:
        return f'<a href="{escape(entity.url)}">', "</a>"
    if entity.type == "expandable_blockquote":
        return "<blockquote expandable>", "</blockquote>"
    if element := _ELEMENTS.get(entity.type):
        return f"<{element}>", f"</{element}>"
    return f'<span class="{entity.type}">', "</span>"
