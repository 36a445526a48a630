"""Shortens a name to the width of a column, and keeps its surname for as long as it can."""

import re

from rich.cells import cell_len, set_cell_size

_PLAIN_WORD = re.compile(r"[^\W\d][^\s.()]+")  # not "(jun.)", "Sr." or a number


def fitted_name(name: str, width: int) -> str:
    """Gives the fullest form that fits: without middle names, with an initial, or the surname alone."""
    words = name.split()
    last = max((index for index, word in enumerate(words) if _PLAIN_WORD.fullmatch(word)), default=0)
    surname = " ".join(words[last:])
    forms = [name, *((f"{words[0]} {surname}", f"{name[0]}. {surname}", surname) if last else ())]
    fitting = (form for form in forms if cell_len(form) <= width)
    return next(fitting, set_cell_size(forms[-1], max(width - 1, 0)).rstrip() + "…")
