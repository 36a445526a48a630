"""Telegram's HTML parse mode. It is stricter than a browser's, which is why `html.parser` does not serve."""

import re
from dataclasses import replace

from rehearsal.telegram.text import Entity, Text, utf16_length
from rehearsal.telegram.wire import ApiError, bad_request

LINK_SCHEMES = ("https://", "http://", "tg://")

_ENTITY_TYPES = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_TOKEN = re.compile(
    r"""(?P<plain>[^<]+)
      | <(?P<slash>/?)(?P<tag>[^\s>]*)(?P<attributes>(?:"[^"]*"|'[^']*'|[^>])*)(?P<bracket>>?)""",
    re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_REFERENCE = re.compile(r"&(?:#(\d{1,7})|#x([0-9a-fA-F]{1,6})|([a-zA-Z]+));?")


def parse_html(source: str) -> Text:
    return _Parser(source).parse()


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        self._pieces: list[str] = []
        self._position = 0
        self._entities: list[Entity] = []
        self._open: list[tuple[str, int]] = []  # a tag, and the index of its entity

    def parse(self) -> Text:
        for token in _TOKEN.finditer(self._source):
            if token["plain"]:
                self._pieces.append(_unescape(token["plain"]))
                self._position += utf16_length(self._pieces[-1])
            elif token["slash"]:
                self._end_tag(token)
            else:
                self._start_tag(token)
        if self._open:
            raise _unparsable(f'Can\'t find end tag corresponding to start tag "{self._open[-1][0]}"')
        return Text("".join(self._pieces), tuple(filter(_is_shown, self._entities)))

    def _start_tag(self, token: re.Match[str]) -> None:
        tag = token["tag"].lower()
        if token.end("tag") < len(self._source) and tag not in _ENTITY_TYPES:
            raise _unparsable(f'Unsupported start tag "{tag}" {self._at(token)}')
        if not token["bracket"]:
            raise _unparsable(f"Unclosed start tag {self._at(token)}")
        attributes = {
            name.lower(): _unescape("".join(value))
            for name, *value in _ATTRIBUTE.findall(token["attributes"])
        }
        if tag == "span" and attributes.get("class") != "tg-spoiler":
            raise _unparsable(f'Tag "span" must have class "tg-spoiler" {self._at(token)}')
        self._open.append((tag, len(self._entities)))
        self._entities.append(_entity(tag, attributes, self._position))

    def _end_tag(self, token: re.Match[str]) -> None:
        if not self._open:
            raise _unparsable(f"Unexpected end tag {self._at(token)}")
        if not token["bracket"]:
            raise _unparsable(f"Unclosed end tag {self._at(token)}")
        tag, index = self._open.pop()
        if (found := token["tag"].lower()) not in ("", tag):
            raise _unparsable(f'Unmatched end tag {self._at(token)}, expected "</{tag}>", found "</{found}>"')
        entity = self._entities[index]
        entity = replace(entity, length=self._position - entity.offset)
        match self._entities[index + 1 :]:
            case [Entity(type="code") as code] if tag == "pre" and code.length == entity.length:
                self._entities[index:] = [replace(entity, language=code.language)]
            case _:
                self._entities[index] = entity

    def _at(self, token: re.Match[str]) -> str:
        return f"at byte offset {len(self._source[: token.start()].encode(errors='replace'))}"


def _entity(tag: str, attributes: dict[str, str], offset: int) -> Entity:
    entity = Entity(_ENTITY_TYPES[tag], offset, length=0)
    if tag == "a":
        return replace(entity, url=attributes.get("href"))
    if tag == "code" and attributes.get("class", "").startswith("language-"):
        return replace(entity, language=attributes["class"].removeprefix("language-"))
    if tag == "blockquote" and "expandable" in attributes:
        return replace(entity, type="expandable_blockquote")
    return entity


def _is_shown(entity: Entity) -> bool:
    """Whether Telegram keeps the entity. It drops empty ones, and links that it cannot open."""
    leads_nowhere = entity.type == "text_link" and not (entity.url or "").startswith(LINK_SCHEMES)
    return entity.length > 0 and not leads_nowhere


def _unescape(source: str) -> str:
    """Resolves numeric references, and the four named ones that Telegram knows. `&nbsp;` stays as it is."""

    def character(reference: re.Match[str]) -> str:
        decimal, hexadecimal, name = reference.groups()
        if name:
            return _CHARACTERS.get(name, reference[0])
        code = int(decimal) if decimal else int(hexadecimal, 16)
        return chr(code) if 0 < code < 0xD800 or 0xDFFF < code < 0x10FFFF else reference[0]

    return _REFERENCE.sub(character, source)


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
