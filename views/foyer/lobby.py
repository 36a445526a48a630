"""Before play: what to scan, what is next on the timetable, and how long until then."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from math import ceil

from markupsafe import Markup

from scheduling.pace import MINUTE
from tournament.progress import Phase, Step
from tournament.rules.applications import takes_applications
from views.qr_code import qr_code
from views.scene import Scene


@dataclass(frozen=True, slots=True)
class Invitation:
    caption: str
    link: str
    leads_to: str  # the bot's username, or the web form's site
    qr_code: Markup


@dataclass(frozen=True, slots=True)
class Countdown:
    caption: str
    parts: list[tuple[int, str]]  # each with its unit; none once the time has come


@dataclass(frozen=True, slots=True)
class Milestone:
    title: str
    when: str
    is_past: bool


@dataclass(frozen=True, slots=True)
class Lobby:
    headline: str
    invitation: Invitation | None
    advice: list[str]
    countdown: Countdown
    timetable: list[Milestone]
    turnout: str
    faculties: list[tuple[str, int]]  # the most players first


def lobby(scene: Scene) -> Lobby:
    tournament = scene.tournament
    is_checking_in = tournament.phase is Phase.CHECK_IN
    counted = tournament.present if is_checking_in else tournament.accepted
    return Lobby(
        headline=_headline(scene),
        invitation=_invitation(scene),
        advice=_advice(scene),
        countdown=countdown(scene),
        timetable=_timetable(scene),
        turnout=_turnout(scene),
        faculties=Counter(entry.faculty for entry in counted if entry.faculty).most_common(),
    )


def countdown(scene: Scene) -> Countdown:
    tournament, settings = scene.tournament, scene.tournament.settings
    if tournament.phase is Phase.DRAWN:
        key, moment = "foyer-until-start", settings.starts_at
    elif tournament.phase is Phase.APPLICATIONS:
        key, moment = "foyer-until-deadline", settings.applications_close
    elif tournament.phase is Phase.CLOSED and settings.check_in_opens:
        key, moment = "foyer-until-check-in", settings.check_in_opens
    else:
        key, moment = "foyer-until-draw", settings.draw_at
    if moment > scene.now:
        return Countdown(scene.label(key), _time_until(scene, moment))
    is_postponed = Step.DRAW in tournament.progress.steps_done and tournament.draw is None
    return Countdown(scene.label("foyer-draw-postponed" if is_postponed else "foyer-any-moment"), [])


def _time_until(scene: Scene, moment: datetime) -> list[tuple[int, str]]:
    hours, minutes = divmod(ceil((moment - scene.now) / MINUTE), 60)
    days, hours = divmod(hours, 24)
    parts = [
        (days, scene.label("foyer-days", count=days)),
        (hours, scene.label("foyer-hours", count=hours)),
        (minutes, scene.label("foyer-minutes", count=minutes)),
    ]
    return parts[0 if days else 1 if hours else 2 :]


def _headline(scene: Scene) -> str:
    if scene.tournament.phase is Phase.CHECK_IN:
        return scene.label("foyer-check-in-open")
    if takes_applications(scene.tournament, scene.now):
        return scene.label("foyer-applications-open")
    return scene.label("foyer-applications-closed")


def _invitation(scene: Scene) -> Invitation | None:
    """Returns the QR code to apply or to check in, if either is open.

    The venue's check-in code is never shown: it proves that a player is in the hall, and anyone may open this
    page.
    """
    tournament, form = scene.tournament, scene.tournament.settings.form_url
    if form and tournament.settings.is_bot_off(scene.now) and takes_applications(tournament, scene.now):
        return Invitation(scene.label("foyer-scan-to-apply"), form, form.split("/")[2], qr_code(form))
    if scene.bot_username is None:
        return None
    if tournament.phase is Phase.CHECK_IN and not tournament.settings.check_in_by_code:
        caption, link = scene.label("foyer-scan-to-check-in"), scene.link("checkin")
    elif takes_applications(tournament, scene.now):
        caption, link = scene.label("foyer-scan-to-apply"), scene.link("apply")
    else:
        return None
    return Invitation(caption, link, f"@{scene.bot_username}", qr_code(link))


def _advice(scene: Scene) -> list[str]:
    tournament, settings = scene.tournament, scene.tournament.settings
    if tournament.phase is Phase.CHECK_IN:
        by_code = [scene.label("foyer-check-in-at-desk")] if settings.check_in_by_code else []
        return [*by_code, scene.label("foyer-check-in-guests")]
    if settings.form_url and takes_applications(tournament, scene.now) and not settings.is_bot_off(scene.now):
        return [scene.label("foyer-apply-guests", url=settings.form_url)]
    return []


def _timetable(scene: Scene) -> list[Milestone]:
    settings = scene.tournament.settings
    steps = [
        (settings.applications_close, "foyer-step-deadline"),
        (settings.check_in_opens, "foyer-step-check-in"),
        (settings.draw_at, "foyer-step-draw"),
        (settings.starts_at, "foyer-step-start"),
    ]
    in_order = sorted(((at, key) for at, key in steps if at), key=lambda step: step[0])
    return [Milestone(scene.label(key), scene.moment(at), at <= scene.now) for at, key in in_order]


def _turnout(scene: Scene) -> str:
    tournament = scene.tournament
    accepted = len(tournament.accepted)
    if tournament.phase is Phase.CHECK_IN:
        return scene.label("foyer-checked-in", count=len(tournament.present), total=accepted)
    return scene.label("foyer-entered", count=accepted)
