"""An entry's details: as lines, as buttons that change them, and as a question."""

from collections.abc import Callable

from markupsafe import Markup

from tournament.details import BESIDE_NAME, DETAILS, Detail, Details, is_usual_student_id
from views import actions
from views.question import NONE, Option, Question
from views.scene import Scene
from views.screen import Button, in_rows, lines


def field_question(scene: Scene, field: Detail, text: Markup, *, can_go_back: bool = False) -> Question:
    choices = scene.tournament.settings.choices_for(field)
    width = 4 if all(len(choice) <= 6 for choice in choices) else 2
    options = in_rows((Option(choice, choice) for choice in choices), width)
    skip = [[Option(scene.label(f"button-no-{field}"), NONE)]] if field.handling.may_be_skipped else []
    return Question(text, [*options, *skip], can_go_back)


def details_lines(scene: Scene, details: Details) -> Markup:
    known = (detail for detail in DETAILS if getattr(details, detail))
    return lines(*(scene.html(f"detail-line-{d}", value=_shown(scene, details, d)) for d in known))


def beside_name(scene: Scene, details: Details) -> dict[Detail, str]:
    """Words the known details other than the name."""
    return {detail: _shown(scene, details, detail) for detail in BESIDE_NAME if getattr(details, detail)}


def label_of(scene: Scene, detail: Detail) -> str:
    return scene.label(f"detail-{detail}")


def _shown(scene: Scene, details: Details, detail: Detail) -> str:
    if detail.handling.is_mark:
        return label_of(scene, detail).lower()
    value: str = getattr(details, detail)
    if detail.handling.is_number:
        return scene.words.number(value)
    return value if detail.is_chosen else scene.as_text(value)


def is_flagged(details: Details) -> bool:
    return details.student_id is not None and not is_usual_student_id(details.student_id)


def field_buttons(
    scene: Scene, action_for: Callable[[Detail], actions.Action], *, for_organiser: bool = False
) -> list[Button]:
    settings = scene.tournament.settings
    fields = settings.used_details if for_organiser else settings.asked_details
    return [
        scene.button(label_of(scene, field), action_for(field))
        for field in fields
        if not field.handling.is_mark
    ]
