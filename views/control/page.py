"""Renders the control page, which always leads with the organiser's next step."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from tournament.progress import Phase
from tournament.rules.applications import takes_applications
from views.control.status import Message, Running
from views.html_templates import templates_of
from views.language import LANGUAGES, Words, words_in
from views.qr_code import qr_code
from views.scene import Scene

Occasion = Literal["first", "refused", "change"]  # why a token is asked for


class NextStep(NamedTuple):
    title: str
    text: str
    link: str | None = None  # shown as a QR code too


def render(
    words: Words,
    running: Running | None,
    failure: Message | None,
    refusal: Message | None,
    is_kept_awake: bool,
) -> str:
    context = {"running": running, "failure": failure, "refusal": refusal, "is_kept_awake": is_kept_awake}
    if running is None:
        return _rendered("status.html", words, context)
    scene = replace(running.scene, words=words, is_chat=False)
    step = _next_step(scene, running.organiser_link) if running.is_connected else None
    return _rendered("status.html", words, context | {"step": step, "stop_warning": _stop_warning(scene)})


def render_token_form(words: Words, occasion: Occasion, refusal: Message | None) -> str:
    return _rendered("token.html", words, {"occasion": occasion, "refusal": refusal})


def _rendered(template: str, words: Words, context: Mapping[str, object]) -> str:
    others = [words_in(language) for language in LANGUAGES if language != words.language]
    shared = {"say": words.html, "language": words.language, "other_words": others, "qr_code": qr_code}
    return templates_of("views.control").get_template(template).render({**shared, **context})


def _next_step(scene: Scene, organiser_link: str | None) -> NextStep:
    tournament, bot = scene.current, f"https://t.me/{scene.bot_username}"
    if organiser_link:
        return NextStep(scene.label("control-organiser"), scene.html("control-organiser-how"), organiser_link)
    if tournament is None or tournament.is_over:
        return NextStep(scene.label("control-new"), scene.html("control-new-how"), bot)
    settings, count = tournament.settings, len(tournament.accepted)
    if settings.is_bot_off(scene.now):
        day = scene.date_and_time(settings.check_in_opens or settings.draw_at)
        return NextStep(settings.name, scene.html("control-off", when=day))
    if settings.off_until_the_day and tournament.draw is None:
        return NextStep(settings.name, scene.html("control-the-day", count=count), scene.link("apply"))
    if takes_applications(tournament, scene.now):
        return NextStep(settings.name, scene.html("control-applying", count=count), scene.link("apply"))
    return NextStep(settings.name, scene.html("control-under-way", count=count))


def _stop_warning(scene: Scene) -> str:
    tournament = scene.current
    if tournament is None or tournament.is_over or tournament.settings.is_bot_off(scene.now):
        return scene.label("control-stop-safe")
    is_waiting = tournament.phase in (Phase.APPLICATIONS, Phase.CLOSED)
    return scene.label("control-stop-applying" if is_waiting else "control-stop-playing")
