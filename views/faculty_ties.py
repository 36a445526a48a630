"""Explains why faculties with equal points have different places."""

from collections.abc import Sequence
from itertools import pairwise

from tournament.faculty_points import FacultyStanding
from views.scene import Scene


def tie_note(scene: Scene, table: Sequence[FacultyStanding]) -> str | None:
    """Gives the rule in words, if this table shows such a case."""
    is_parted = any(a.points == b.points and a.place != b.place and b.scorers for a, b in pairwise(table))
    return scene.label("faculties-tie") if is_parted else None
