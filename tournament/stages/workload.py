"""How a stage describes the play that it has left, so that a forecast needs to know no format."""

from typing import NamedTuple


class Workload(NamedTuple):
    """What is left of a group or of one playoff match, in match lengths."""

    total: float
    shortest: float  # with all the tables that it could use
    rounds_after: int  # the playoff rounds that must follow it


def rounds_after(places: int) -> int:
    """The rounds that follow a playoff round of this many places: none after the final's two."""
    return places.bit_length() - 2


def rounds_ahead(qualifiers: int, seed: int) -> int:
    """The playoff rounds of one qualifier, counting seeds from 0. The best seeds have the byes."""
    rounds = (qualifiers - 1).bit_length()
    byes = (1 << rounds) - qualifiers
    return rounds - 1 if seed < byes else rounds
