"""An entry's details: as lines, as buttons that change them, and as a question."""

from collections.abc import Callable

from markupsafe import Markup

from tournament.details import is_usual_student_id
from tournament.entry import Detail, Details
from views import actions
from views.question import NONE, Option, Question
from views.scene import Scene
from views.screen import Button, in_rows, lines


def field_question(scene: Scene, field: Detail, text: Markup, *, can_go_back: bool = False) -> Question:
    choices = scene.tournament.settings.choices_for(field)
    width = 4 if all(len(choice) <= 6 for choice in choices) else 2
    options = in_rows((Option(choice, choice) for choice in choices), width)
    # Categories need not cover everyone: a club may rank only its juniors apart.
    neither = [[Option(scene.label("button-no-category"), NONE)]] if field is Detail.CATEGORY else []
    return Question(text, [*options, *neither], can_go_back)


def details_lines(scene: Scene, details: Details) -> Markup:
    return lines(
        scene.html("details-name", name=details.name),
        details.faculty and scene.html("details-faculty", faculty=details.faculty),
        details.student_id and scene.html("details-student-id", id=details.student_id),
        details.category and scene.html("details-category", category=details.category),
    )


def is_flagged(details: Details) -> bool:
    return details.student_id is not None and not is_usual_student_id(details.student_id)


def field_buttons(scene: Scene, action_for: Callable[[Detail], actions.Action]) -> list[Button]:
    fields = scene.tournament.settings.asked_details
    return [scene.button_for(f"button-field-{field}", action_for(field)) for field in fields]
