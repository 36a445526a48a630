"""Splits those who are level on points into a top and a bottom half, for a seeded Swiss."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple


class Half(NamedTuple):
    """Where one player stands among those level with them."""

    is_top: bool
    opposite: int  # the index of their ideal opponent; their own if they have none among those level


def halves(points: Sequence[int], bye: int | None) -> Iterator[Half]:
    """Yields each player's half, given their points in the order of points and then seeds.

    The halves are folded together, so that the first is opposite the last. That finds the true order better
    than sliding one under the other. The last of an odd group meets the first of the next, so those two are
    opposite nobody. Nor is the player at index `bye`.
    """
    above = 0
    for _, group in groupby(range(len(points)), key=points.__getitem__):
        level = list(group)
        playing = [index for index in level if index != bye]
        size = max(0, len(playing) - above % 2) // 2
        top = playing[: above % 2 + size]
        folded = playing[above % 2 : above % 2 + 2 * size]
        opposites = dict(zip(folded, reversed(folded), strict=True))
        yield from (Half(index in top, opposites.get(index, index)) for index in level)
        above += len(playing)
