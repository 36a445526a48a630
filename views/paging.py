"""Cuts Telegram's HTML into pages, each of which is short enough for one message and valid by itself."""

import re
from collections.abc import Iterator

MAX_LENGTH = 4096  # UTF-16 units
MAX_ENTITIES = 100

# A longer part is cut at the next finer break, so that it leaves room for the tags around it.
_LONGEST_PART = MAX_LENGTH - 200
_MOST_ENTITIES_IN_PART = MAX_ENTITIES - 10

_TAG = re.compile(r"<(/?)([\w-]+)[^>]*>")
# Each pattern finds the parts between one kind of break. None ends inside a tag or a reference such as &amp;.
_PARTS = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        r".*?\n\n|.+",  # paragraphs
        r".*?\n|.+",  # lines
        r"(?:<[^>]*>|[^ ])+ ?| ",  # words
        r"<[^>]*>|&#?\w+;|.",  # characters
    )
]


def pages_of(html: str) -> list[str]:
    """Cuts at the coarsest break that serves. A tag that spans a cut is closed, and opened again after it."""
    if _fits(html, MAX_LENGTH, MAX_ENTITIES):
        return [html.strip()]
    pages, page = [], ""
    open_tags: list[re.Match[str]] = []
    for part in _parts(html):
        open_after = _open_after(part, open_tags)
        if not _fits(page + part + _closing(open_after), MAX_LENGTH, MAX_ENTITIES):
            pages.append(page.rstrip() + _closing(open_tags))
            page = "".join(tag[0] for tag in open_tags)
        page, open_tags = page + part, open_after
    return [page.strip() for page in (*pages, page) if _TAG.sub("", page).strip()]


def _parts(html: str, level: int = 0) -> Iterator[str]:
    for part in _PARTS[level].findall(html):
        if level + 1 == len(_PARTS) or _fits(part, _LONGEST_PART, _MOST_ENTITIES_IN_PART):
            yield part
        else:
            yield from _parts(part, level + 1)


def _open_after(part: str, open_before: list[re.Match[str]]) -> list[re.Match[str]]:
    open_tags = open_before
    for tag in _TAG.finditer(part):
        open_tags = open_tags[:-1] if tag[1] else [*open_tags, tag]
    return open_tags


def _closing(open_tags: list[re.Match[str]]) -> str:
    return "".join(f"</{tag[2]}>" for tag in reversed(open_tags))


def _fits(html: str, length: int, entities: int) -> bool:
    """Counts the markup as text too, which errs on the safe side."""
    return len(html.encode("utf-16-le")) <= 2 * length and html.count("</") < entities
