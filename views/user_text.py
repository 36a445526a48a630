"""Keeps a name from acting as anything but text in a message.

Telegram makes a link of any command, @name or address, and right-to-left letters can mirror a whole line.
"""

import re
import unicodedata

_OPEN, _CLOSE = "\u2068", "\u2069"  # invisible; what stands between them cannot reorder the text around it
_LIKE_A_LINK = re.compile(r"[/@]\w|[#$][^\W\d]|\w\.[^\W\d]{2}|\d\.\d+\.\d")
_CODE_OR_NAME = re.compile(rf"<(pre|code)>.*?</\1>|{_OPEN}(?P<name>[^<>{_CLOSE}]*){_CLOSE}", re.DOTALL)


def isolated(name: str) -> str:
    """Wraps a name in invisible marks if it looks like a link or runs right to left."""
    is_right_to_left = not name.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"{_OPEN}{name}{_CLOSE}" if is_right_to_left or _LIKE_A_LINK.search(name) else name


def unlinked(html: str) -> str:
    """Puts each marked name that looks like a link in <code>, the one place where Telegram makes none."""

    def guarded(found: re.Match[str]) -> str:
        name = found["name"]
        return f"<code>{found[0]}</code>" if name and _LIKE_A_LINK.search(name) else found[0]

    return _CODE_OR_NAME.sub(guarded, html) if _OPEN in html else html
