"""Works out which of a list of choices, such as the categories, a sheet means by what it says."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from tournament.details import find_choice
from tournament.text import fold

# Folded words that often mean the same category. They only order the buttons of a question.
_SYNONYMS = (
    {"women", "woman", "ladies", "female", "f", "w", "sievietes", "sieviete", "damas", "s", "женщины", "ж"},
    {"men", "man", "male", "m", "viriesi", "virietis", "kungi", "v", "мужчины", "м"},
)


def remembered_choice(text: str, choices: Sequence[str], aliases: Mapping[str, str]) -> str | None:
    """Finds the choice by its name, or by what the organisers have said that this text means.

    The result is empty if they said that it means none, and None if the text is unknown.
    """
    remembered = (meant for alias, meant in aliases.items() if fold(alias) == fold(text))
    return find_choice(text, choices) or next(
        (meant for meant in remembered if meant in ("", *choices)), None
    )


def likeliest_choices(text: str, choices: Sequence[str]) -> list[str]:
    """Sorts the choices by how like the text they are, for a question about what it means."""

    def likeness(choice: str) -> tuple[bool, float]:
        is_synonym = any({fold(text), fold(choice)} <= words for words in _SYNONYMS)
        return is_synonym, SequenceMatcher(None, fold(text), fold(choice)).ratio()

    return sorted(choices, key=likeness, reverse=True)
