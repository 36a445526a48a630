"""Shortens a name to the width of a column, and keeps its surname for as long as it can."""

import re

from rich.cells import cell_len, set_cell_size

_GENERATION = r"[js]r|(?:jun|sen)ior[se]?|(?:jaun|vec)āk(?:ais|ā)"
# Not "Jr", "(jun.)", "Sr." or a number
_PLAIN_WORD = re.compile(rf"(?!(?:{_GENERATION})$)[^\W\d][^\s.()]+", re.IGNORECASE)
_PARTICLE = re.compile(r"v[ao]n|de[lnr]?|della|d[aiu]|d[ao]s|l[ae]|te[nr]|zu|[ae]l|bin|ibn", re.IGNORECASE)


def fitted_name(name: str, width: int) -> str:
    """Gives the fullest form that fits: without middle names, with an initial, or the surname alone.

    A pair that is written "A / B" keeps both surnames, since its first and last word are nobody's name.
    """
    if len(partners := name.split("/")) > 1:
        forms = [name, "/".join(_forms(partner.strip())[-1] for partner in partners)]
    else:
        forms = _forms(name)
    fitting = (form for form in forms if cell_len(form) <= width)
    return next(fitting, set_cell_size(forms[-1], max(width - 1, 0)).rstrip() + "…")


def _forms(name: str) -> list[str]:
    """Lists one person's name, the fullest form first. A surname's "van der" is the last thing to go."""
    words = name.split()
    last = max((index for index, word in enumerate(words) if _PLAIN_WORD.fullmatch(word)), default=0)
    start = last
    while start > 1 and _PARTICLE.fullmatch(words[start - 1]):
        start -= 1
    surname, core = " ".join(words[start:]), " ".join(words[last:])
    return [name, *((f"{words[0]} {surname}", f"{name[0]}. {surname}", surname, core) if last else ())]
