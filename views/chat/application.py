"""The application form (6.1), one question at a time."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from markupsafe import Markup

from tournament.details import is_usual_student_id
from tournament.entry import Detail, Details, Entry
from views import actions
from views.chat.about import other_languages
from views.question import NONE, Option, Question, confirm
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines, paragraphs

AS_LAST_TIME = "/again"


def field_question(scene: Scene, field: Detail, text: Markup, *, can_go_back: bool = False) -> Question:
    choices = scene.tournament.settings.choices_for(field)
    width = 4 if all(len(choice) <= 6 for choice in choices) else 2
    options = in_rows((Option(choice, choice) for choice in choices), width)
    # Categories need not cover everyone: a club may rank only its juniors apart.
    neither = [[Option(scene.label("button-no-category"), NONE)]] if field is Detail.CATEGORY else []
    return Question(text, [*options, *neither], can_go_back)


def form_question(scene: Scene, field: Detail, so_far: Iterable[str], hint: Markup | None) -> Question:
    fields = scene.tournament.settings.asked_details
    step = fields.index(field) + 1
    answered = lines(*(f"✓ {scene.as_text(answer)}" for answer in so_far if answer))
    text = paragraphs(hint, lines(answered, scene.html(f"apply-ask-{field}", step=step, steps=len(fields))))
    question = field_question(scene, field, text, can_go_back=step > 1)
    return replace(question, asides=other_languages(scene)) if step == 1 else question


def with_welcome_back(scene: Scene, question: Question, known: Mapping[str, str]) -> Question:
    """The form's first question, for someone who has played before. Typing a name still works."""
    again = Option(scene.label("button-apply-again", who=", ".join(known.values())), AS_LAST_TIME, "primary")
    text = paragraphs(scene.html("apply-welcome-back"), question.text)
    return replace(question, text=text, options=[[again], *question.options])


def details_lines(scene: Scene, details: Details) -> Markup:
    return lines(
        scene.html("details-name", name=details.name),
        details.faculty and scene.html("details-faculty", faculty=details.faculty),
        details.student_id and scene.html("details-student-id", id=details.student_id),
        details.category and scene.html("details-category", category=details.category),
    )


def is_flagged(details: Details) -> bool:
    return details.student_id is not None and not is_usual_student_id(details.student_id)


def summary(scene: Scene, details: Details, hint: Markup | None) -> Question:
    settings = scene.tournament.settings
    text = paragraphs(
        hint,
        lines(scene.html("apply-summary"), details_lines(scene, details)),
        scene.html("apply-unusual-id") if is_flagged(details) else None,
        scene.html("apply-what-we-store", days=settings.keep_student_ids_days),
        lines(
            scene.html("apply-accept"),
            settings.regulation_url and scene.html("about-regulation", url=settings.regulation_url),
        ),
    )
    return confirm(scene, text, "button-submit")


def field_buttons(scene: Scene, action_for: Callable[[Detail], actions.Action]) -> list[Button]:
    fields = scene.tournament.settings.asked_details
    return [scene.button_for(f"button-field-{field}", action_for(field)) for field in fields]


def edit_menu(scene: Scene, entry: Entry) -> Screen:
    text = paragraphs(details_lines(scene, entry.details), scene.html("edit-which"))
    return Screen(text, [field_buttons(scene, actions.EditMyDetail)])
