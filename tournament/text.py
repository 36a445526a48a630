"""Puts typed text into the forms in which it is stored and compared."""

import unicodedata

JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts
# Letters that Unicode does not split into a plain one and a mark.
_PLAIN_LETTERS = str.maketrans(
    {"’": "'", "æ": "ae", "œ": "oe", "þ": "th"} | dict(zip("łøđðħıŧ", "loddhit", strict=True))
)


def tidy(text: str) -> str:
    """One line with single spaces, without the invisible marks that could reorder the text around it."""
    visible = (c for c in text if c in JOINERS or unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def fold(text: str) -> str:
    """The form in which texts are compared: lower case, no diacritics."""
    letters = unicodedata.normalize("NFKD", tidy(text).casefold().translate(_PLAIN_LETTERS))
    return "".join(c for c in letters if not unicodedata.combining(c))
