"""A cut in words, for its buttons, its announcement and the log."""

from tournament.rules.ending import Cut
from views.formats import format_words
from views.scene import Scene

_SETS = ("first_stage", "playoff", "final")


def cut_words(scene: Scene, old: Cut, new: Cut) -> str:
    if old.format != new.format:
        return format_words(scene, new.format)
    stage = next(stage for stage in _SETS if sets_by_stage(old)[stage] != sets_by_stage(new)[stage])
    return scene.label("cut-sets", stage=stage, sets=sets_by_stage(new)[stage])


def sets_by_stage(cut: Cut) -> dict[str, int]:
    sets = cut.sets
    return dict(zip(_SETS, (sets.first_stage, sets.playoff, sets.final or sets.playoff), strict=True))
