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
    old = Plan(event.old, event.old_sets, apart=event.old_apart)
    return cut_words(scene, old, Plan(event.new, event.new_sets, event.starts_clock, event.new_apart))


def _differences(scene: Scene, old: Plan, new: Plan) -> Iterator[str]:
    if new.by_clock and not old.by_clock:
        yield scene.label("cut-clock")
    for own, was, cut in zip(scene.divisions, old.formats, new.formats, strict=False):
        if was.second_final and not cut.second_final:
            yield own.titled(own.label("cut-second-final"))
        elif was != cut:
            yield own.titled(format_words(own, cut))
    for stage in ("first_stage", "playoff", "final"):
        before, after = (getattr(plan.numbers, f"{stage}_sets") for plan in (old, new))
        if before != after:
            yield scene.label("cut-sets", stage=stage, sets=after)
