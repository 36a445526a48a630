"""The application form (6.1), one question at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from markupsafe import Markup

from tournament.details import Detail, Details
from views.chat.about import other_languages
from views.chat.details import details_lines, field_question, is_flagged
from views.question import Option, Question, confirm
from views.scene import Scene
from views.screen import lines, paragraphs

AS_LAST_TIME = "/again"


def form_question(
    scene: Scene, field: Detail, so_far: Mapping[str, str], fields: Iterable[Detail], hint: Markup | None
) -> Question:
    step, steps = len(so_far) + 1, len({*so_far, *fields})
    answered = lines(*(f"✓ {scene.as_text(answer)}" for answer in so_far.values() if answer))
    text = paragraphs(hint, lines(answered, scene.html(f"apply-ask-{field}", step=step, steps=steps)))
    question = field_question(scene, field, text, can_go_back=step > 1)
    return replace(question, asides=other_languages(scene)) if step == 1 else question


def with_welcome_back(scene: Scene, question: Question, known: Mapping[str, str]) -> Question:
    """Adds a button with last time's answers to the first question. Typing a name still works."""
    again = Option(scene.label("button-apply-again", who=", ".join(known.values())), AS_LAST_TIME, "primary")
    text = paragraphs(scene.html("apply-welcome-back"), question.text)
    return replace(question, text=text, options=[[again], *question.options])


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
