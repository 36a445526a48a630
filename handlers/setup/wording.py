"""A setting's value in words."""

from datetime import datetime
from itertools import pairwise

from tournament.settings import FacultyPoints, FormatSettings, SeasonSettings, Sets, Settings
from views.language import words_in
from views.scene import Scene

PLACES = ("first", "second", "third", "fourth")

_CHOSEN_BY_NAME = ("scoring", "seeding", "tie_break")
_KNOCKOUTS = ("knockout", "double_elimination")


def value_words(scene: Scene, settings: Settings, key: str) -> str:
    value = settings.points.kind if key == "scoring" else getattr(settings, key)
    if key in _CHOSEN_BY_NAME:
        return scene.label(f"value-{key}-{value}")
    if key == "language":
        return words_in(value).plain("language-name")
    if key == "players_report":
        return scene.label("value-players-too" if value else "value-staff-only")
    return _words_by_type(scene, settings, value)


def _words_by_type(scene: Scene, settings: Settings, value: object) -> str:
    match value:
        case None:
            return scene.label("value-none")
        case bool():
            return scene.label("value-yes" if value else "value-no")
        case float():
            return scene.label("value-minutes", minutes=value)
        case datetime():
            return scene.date_and_time(value, settings.zone)
        case tuple():
            return ", ".join(value) or scene.label("value-empty")
        case dict():
            apart = (scene.label("value-apart", category=name, least=least) for name, least in value.items())
            return "; ".join(apart) or scene.label("value-empty")
        case FormatSettings():
            return _format_words(scene, value)
        case Sets():
            return _sets_words(scene, value, settings.format)
        case FacultyPoints():
            places = dict(zip(PLACES, value.places, strict=True))
            return scene.label("value-faculty-points", **places, **value.model_dump(exclude={"places"}))
        case SeasonSettings():
            points = ", ".join(map(str, value.points))
            return scene.label("value-season", title=value.name, points=points, best=value.best or 0)
    return str(value)


def stages_with_sets(asked: FormatSettings) -> tuple[str, ...]:
    """Names the parts of `Sets` that this format uses."""
    if asked.kind in _KNOCKOUTS:
        return ("playoff", "final")
    has_playoff = asked.kind == "groups" or (asked.playoff and asked.kind != "round_robin")
    return ("first_stage", "playoff", "final") if has_playoff else ("first_stage",)


def _format_words(scene: Scene, asked: FormatSettings) -> str:
    if asked.kind == "groups":
        return scene.label("value-format", groups=asked.groups or 0, advance=asked.advance)
    words = [scene.label(f"value-kind-{asked.kind}")]
    if asked.kind in ("swiss", "by_turnout"):
        words += [scene.label("value-rounds", rounds=asked.rounds)] if asked.rounds else []
        words += [scene.label("value-playoff", count=asked.playoff)] if asked.playoff else []
    if asked.kind == "double_elimination" and asked.second_final:
        words.append(scene.label("value-second-final"))
    return ", ".join(words)


def _sets_words(scene: Scene, sets: Sets, format_: FormatSettings) -> str:
    """Words the sets of each stage that is played, leaving out one that has as many as the one before."""
    counts = {"first_stage": sets.first_stage, "playoff": sets.playoff, "final": sets.final or sets.playoff}
    stages = stages_with_sets(format_)
    later = (
        scene.label(f"value-sets-{stage}", count=counts[stage])
        for before, stage in pairwise(stages)
        if counts[stage] != counts[before]
    )
    return ", ".join([scene.label("value-sets", count=counts[stages[0]]), *later])
