"""The questions of /new, its summary, and what is left to do once the tournament is made."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from enum import StrEnum

from markupsafe import Markup

from handlers.setup import screens
from handlers.setup.draft import DAY, IS_CLUB, Draft
from handlers.setup.turnout import how_many_fit
from handlers.setup.values import GUESSED_MINUTES, local_words, question_for
from parsing.faculties import RTU_FACULTIES
from scheduling.turnout import before_anyone_applies, cap_to_offer
from storage.snapshot import Role, Snapshot
from tournament.progress import Phase
from tournament.settings import TIMES, Settings
from views import actions
from views.question import Option, Question, confirm
from views.scene import Scene
from views.screen import in_rows, lines, paragraphs

_ALWAYS_SHOWN = {"name", "venue", *TIMES, "tables", "match_minutes", "language", "timezone"}
_CLUB_STARTS = (10, 11, 12, 17, 18, 19)  # hours
_CLUB_LENGTHS = (3, 5, 8)  # hours


class Choice(StrEnum):
    """The options that are no value of a setting. Typed, they would be commands, so no name can be one."""

    STUDENTS = "/students"
    CLUB = "/club"
    STUDENTS_AGAIN = "/students_again"
    CLUB_AGAIN = "/club_again"
    FORMAT = "/format"
    CAP = "/cap"
    CHANGE = "/change"
    WEB_FORM = "/web_form"
    KEEP_RUNNING = "/keep_running"


def scene_of(draft: Draft) -> Scene:
    """Gives the scene of the tournament to be, whose kind, zone and language the words must follow."""
    return replace(draft.scene, current=before_anyone_applies(draft.settings()))


def question(draft: Draft, asked: str, hint: Markup | None) -> Question:
    if not draft.answers:
        return _which_kind(draft, hint)
    scene = scene_of(draft)
    if asked == "starts_at":
        return _when(scene, draft, hint)
    if asked == Choice.WEB_FORM:
        link = scene.tournament.settings.form_url
        text = paragraphs(hint, scene.html("new-web-form"), scene.html("setting-ask-form_url"))
        return Question(text, [[Option(link, link)]] if link else [], can_go_back=True)
    return question_for(scene, asked, hint, *_suggestions(scene, draft, asked), can_go_back=True)


def _which_kind(draft: Draft, hint: Markup | None) -> Question:
    """Asks for the kind. The students' button also takes the usual name, which saves a tap."""
    scene = draft.scene
    again = [
        Option(
            scene.label("button-new-again", title=last.settings.name),
            Choice.CLUB_AGAIN if is_club else Choice.STUDENTS_AGAIN,
        )
        for is_club, last in draft.last_times.items()
    ]
    students = Option(scene.label("button-new-students", title=student_name(draft)), Choice.STUDENTS)
    club = Option(scene.label("button-new-club"), Choice.CLUB)
    text = paragraphs(
        hint,
        scene.html("new-again", title=draft.last.settings.name) if draft.last else None,
        scene.html("new-which", audience="club" if draft.is_club else "students"),
    )
    trial = scene.button_for("button-trial", actions.StartTrial())
    return Question(text, in_rows([*again, students, club], 1), asides=[trial])


def student_name(draft: Draft) -> str:
    last = draft.answered(**{IS_CLUB: False}).last
    return last.name_for(draft.local_now.date()) if last else draft.scene.label("new-usual-name")


def _when(scene: Scene, draft: Draft, hint: Markup | None) -> Question:
    if DAY in draft.answers:
        text = scene.html("new-ask-time", day=scene.words.date(draft.start, "pattern-date"))
        starts = (datetime.combine(draft.start, time(hour)) for hour in _CLUB_STARTS)
        options = in_rows((Option(f"{start:%H:%M}", start.isoformat()) for start in starts), 3)
        return Question(paragraphs(hint, text), options, can_go_back=True)
    usual = draft.time_of_start
    text = scene.html("new-ask-day", time=f"{usual:%H:%M}") if usual else scene.html("new-ask-day-and-time")
    return Question(paragraphs(hint, text), can_go_back=True)


def _suggestions(scene: Scene, draft: Draft, key: str) -> list[Option]:
    if key in TIMES:
        return [Option(local_words(scene, at), at.isoformat()) for at in _moments_to_suggest(draft, key)]
    last = draft.last
    if key == "match_minutes" and last:
        minutes = last.settings.match_minutes
        if last.measured_minutes:
            return [Option(scene.label("button-pace-measured", minutes=minutes), str(minutes), "primary")]
        is_a_guess = minutes in GUESSED_MINUTES.values()
        return (
            []
            if is_a_guess
            else [Option(scene.label("button-pace-as-before", minutes=minutes), str(minutes))]
        )
    club_name = last.name_for(draft.start.date()) if last else None
    current = draft.scene.current
    suggested = {
        "name": club_name if draft.is_club else student_name(draft),
        "venue": current.settings.venue if current else None,
        "faculties": ", ".join(RTU_FACULTIES),
    }.get(key)
    return [Option(suggested, suggested)] if suggested else []


def _moments_to_suggest(draft: Draft, key: str) -> list[datetime]:
    usual = draft.usual_times()
    if key in usual:
        is_no_deadline = (
            key == "applications_close" and usual[key] == usual["draw_at"]
        )  # it has its own button
        return [usual[key]] if usual[key] >= draft.local_now and not is_no_deadline else []
    return [draft.start + timedelta(hours=hours) for hours in _CLUB_LENGTHS if key == "hall_closes"]


def summary(draft: Draft) -> Question:
    scene, before = scene_of(draft), draft.scene.current
    settings = scene.tournament.settings
    is_measured = draft.last and draft.last.measured_minutes == settings.match_minutes
    is_past = min(settings.applications_close, settings.draw_at) < scene.now
    text = paragraphs(
        screens.overview(scene, settings, _keys_shown(scene)),
        lines(
            scene.html("new-pace-measured") if is_measured else None, how_many_fit(scene, scene.tournament)
        ),
        scene.html("settings-in-the-past") if is_past else None,
        scene.html("new-locks-results", title=before.settings.name)
        if before and before.phase is Phase.FINISHED
        else None,
        scene.html("new-confirm"),
    )
    cap = cap_to_offer(scene.tournament, scene.now)
    changes = [
        Option(scene.label("button-choose-format"), Choice.FORMAT),
        *([Option(scene.label("button-cap", count=cap), Choice.CAP)] if cap else []),
    ]
    more = [Option(scene.label("button-change-more"), Choice.CHANGE)]
    yes = confirm(scene, text, "button-create")
    return replace(yes, options=[*yes.options, changes, more, _way_to_apply(scene, settings)])


def _keys_shown(scene: Scene) -> tuple[str, ...]:
    settings = scene.tournament.settings
    shown = {*_ALWAYS_SHOWN, *settings.model_dump(exclude_defaults=True)}
    if settings.is_for_students:
        shown |= {"faculties"}
    else:
        shown = (shown | {"sets", "scoring", "players_report"}) - {"ask_student_id"}
        if settings.applications_close == settings.draw_at:
            shown -= {"applications_close"}
    if settings.format.kind in ("knockout", "double_elimination"):
        shown -= {"scoring"}  # a bracket gives no points
    return tuple(key for key in screens.EDITABLE if key in shown and screens.applies(scene.tournament, key))


def _way_to_apply(scene: Scene, settings: Settings) -> list[Option]:
    """Offers to do without a server, unless the day has come."""
    if settings.off_until_the_day:
        return [Option(scene.label("button-keep-running"), Choice.KEEP_RUNNING)]
    has_point = settings.model_copy(update={"off_until_the_day": True}).is_bot_off(scene.now)
    return [Option(scene.label("button-web-form"), Choice.WEB_FORM)] if has_point else []


def what_to_change(draft: Draft) -> Question:
    scene = scene_of(draft)
    offered = {*_keys_shown(scene), *screens.first_keys(scene.tournament.settings)}
    keys = (key for key in screens.EDITABLE if key in offered)
    options = in_rows((Option(scene.label(f"setting-{key}"), f"/{key}") for key in keys), 2)
    return Question(scene.html("settings-which"), options, can_go_back=True)


def made(scene: Scene, snapshot: Snapshot) -> Markup:
    """Lists what is left to do. A group chat and referees may be there from last time."""
    settings = scene.tournament.settings
    is_off = settings.is_bot_off(scene.now)
    has_referees = settings.players_report or any(person.role is Role.REFEREE for person in snapshot.staff())
    steps = (
        None if settings.chat else scene.html("new-step-group"),
        None if has_referees else scene.html("new-step-referees"),
        scene.html("new-step-poster") if is_off else scene.html("new-step-share", link=scene.link("apply")),
        scene.html("new-step-switch-off") if is_off else None,
    )
    has_sheet = not is_off and (settings.is_for_students or settings.form_url)
    return paragraphs(
        lines(scene.html("new-done"), *(Markup("• ") + step for step in steps if step)),
        scene.html("new-done-sheet") if has_sheet else None,
    )
