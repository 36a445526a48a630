"""A cut in words, for its buttons, its announcement and the log."""

from collections.abc import Iterator

from tournament import events
from tournament.rules.shortening import Plan
from views.formats import format_words
from views.scene import Scene


def cut_words(scene: Scene, old: Plan, new: Plan) -> str:
    """Names all that differs between two plans."""
    return " + ".join(_differences(scene, old, new))


def shortened_words(scene: Scene, event: events.Shortened) -> str:
    return cut_words(
        scene, Plan(event.old, event.old_sets), Plan(event.new, event.new_sets, event.starts_clock)
    )


def _differences(scene: Scene, old: Plan, new: Plan) -> Iterator[str]:
    if new.by_clock and not old.by_clock:
        yield scene.label("cut-clock")
    if old.format.second_final and not new.format.second_final:
        yield scene.label("cut-second-final")
    elif old.format != new.format:
        yield format_words(scene, new.format)
    for stage in ("first_stage", "playoff", "final"):
        before, after = (getattr(plan.numbers, f"{stage}_sets") for plan in (old, new))
        if before != after:
            yield scene.label("cut-sets", stage=stage, sets=after)
