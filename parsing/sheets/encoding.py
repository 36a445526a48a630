"""Turns a text file's bytes into text, or refuses: a wrong guess would end up on a diploma.

charset-normalizer takes a short Latvian list for Central European text. Few code pages are in use
in Riga, so each of them is tried, and judged by whether it spells words.
"""

import codecs
import re
from collections import Counter

from parsing.sheets.problems import SheetError

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",  # begins like UTF-16's, so it goes first
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Excel's "CSV" and "CSV (MS-DOS)" on a Baltic and a Russian Windows. The earlier wins a tie.
_CODE_PAGES = ("cp1257", "cp1251", "cp775", "cp866")
_SAMPLE_BYTES = 4096
_TOLERATED_SHARE = 0.05

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_WORD_OR_SIGN = re.compile(r"[^\W\d_]+|[^\x00-\x7f]")
_LATIN_WORD = re.compile(r"[a-zāčēģīķļņšūžōŗąęėįųäöõüåæøéóßćłńśźż]+")
_CYRILLIC_WORD = re.compile(r"[а-яёіїєґў]+")
_PUNCTUATION = frozenset("\u00a0–—‘’“”„«»…•№€§°")


def decode(content: bytes) -> str:
    encoding = _marked_encoding(content) or _unmarked_utf16(content[:_SAMPLE_BYTES])
    if encoding is None and _is_binary(content[:_SAMPLE_BYTES]):
        raise SheetError.single("sheet-not-a-table")
    try:
        return content.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding is not None:
            raise SheetError.single("sheet-encoding") from None
    return _decode_code_page(content)


def _marked_encoding(content: bytes) -> str | None:
    return next((name for mark, name in _BYTE_ORDER_MARKS.items() if content.startswith(mark)), None)


def _unmarked_utf16(sample: bytes) -> str | None:
    """In UTF-16, every other byte of Latin, Latvian or Cyrillic text is 0, 1 or 4."""
    even, odd = (sum(byte in (0, 1, 4) for byte in sample[start::2]) for start in (0, 1))
    if abs(even - odd) <= len(sample) / 4:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_binary(sample: bytes) -> bool:
    return len(_CONTROL_CHARACTER.findall(sample.decode("latin-1"))) > len(sample) * _TOLERATED_SHARE


def _decode_code_page(content: bytes) -> str:
    # Only the words with a byte beyond ASCII tell code pages apart, and each counts once.
    words = {word for word in re.findall(rb"[A-Za-z\x80-\xff]+", content) if not word.isascii()}
    evidence = b" ".join(sorted(words))
    misfits = {page: _count_misfits(evidence.decode(page, errors="replace")) for page in _CODE_PAGES}
    best = min(_CODE_PAGES, key=misfits.__getitem__)
    if misfits[best] > len(words) * _TOLERATED_SHARE:
        raise SheetError.single("sheet-encoding")
    return content.decode(best, errors="replace")


def _count_misfits(text: str) -> int:
    return sum(count for token, count in Counter(_WORD_OR_SIGN.findall(text)).items() if not _fits(token))


def _fits(token: str) -> bool:
    if token.isascii() or token in _PUNCTUATION:
        return True
    if not (token.islower() or token.istitle() or token.isupper()):
        return False
    if _LATIN_WORD.fullmatch(token.lower()):
        # Cyrillic that is misread as Baltic has an accent on every letter. Of real words, few do.
        return len(token) == 1 or token.lower() == "šī" or any(letter.isascii() for letter in token)
    return _CYRILLIC_WORD.fullmatch(token.lower()) is not None
