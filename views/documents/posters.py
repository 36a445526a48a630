"""Posters with a QR code: one to apply (6.1), and one to check in at the venue (8.1)."""

from datetime import datetime
from io import BytesIO

from views.documents.event import event_of
from views.documents.typesetting import typeset
from views.scene import CHECK_IN_PREFIX, Scene

Fact = tuple[str, str | None]  # a catalogue's key and its value; left out without one


def apply_poster(scene: Scene) -> bytes:
    settings = scene.tournament.settings
    facts = [
        ("doc-poster-when", _in_full(scene, settings.starts_at)),
        ("doc-poster-check-in-label", _check_in_times(scene)),
        ("doc-poster-where", settings.venue),
        ("doc-poster-deadline", _in_full(scene, settings.applications_close)),
        ("doc-poster-prizes", settings.prizes),
    ]
    if settings.form_url and settings.off_until_the_day:
        return _poster(scene, settings.form_url, "doc-poster-apply", "doc-poster-form-how", facts)
    facts.append(("doc-poster-no-telegram", settings.form_url))
    return _poster(scene, _bot_link(scene, "apply"), "doc-poster-apply", "doc-poster-apply-how", facts)


def check_in_poster(scene: Scene) -> bytes:
    settings = scene.tournament.settings
    facts = [
        ("doc-poster-check-in-label", _check_in_times(scene)),
        ("doc-poster-draw", scene.time(settings.draw_at)),
        ("doc-poster-start", scene.time(settings.starts_at)),
        ("doc-poster-no-phone", scene.label("doc-poster-ask-referee")),
    ]
    link = _bot_link(scene, CHECK_IN_PREFIX + scene.tournament.seeds.check_in_code)
    return _poster(scene, link, "doc-poster-check-in", "doc-poster-check-in-how", facts)


def _check_in_times(scene: Scene) -> str | None:
    """Says when check-in opens and closes. Someone who came only for the start would miss the draw."""
    settings = scene.tournament.settings
    if settings.check_in_opens is None:
        return None
    day = settings.starts_at.astimezone(scene.zone).date()
    opens, closes = (
        scene.time(moment) if moment.astimezone(scene.zone).date() == day else _in_full(scene, moment)
        for moment in (settings.check_in_opens, settings.draw_at)
    )
    return scene.label("doc-poster-check-in-times", opens=opens, closes=closes)


def _bot_link(scene: Scene, payload: str) -> str:
    if scene.bot_username is None:
        raise ValueError("a poster's QR code needs the bot's username")
    return scene.link(payload)


def _poster(scene: Scene, link: str, title_key: str, how_key: str, facts: list[Fact]) -> bytes:
    import segno

    code = BytesIO()
    segno.make_qr(link, error="q").save(code, kind="svg")
    facts = [*facts, ("doc-poster-contact", scene.tournament.settings.contact)]
    data = {
        "title": scene.label(title_key),
        "how": scene.label(how_key),
        "overline": scene.label("doc-overline"),
        "event": event_of(scene),
        "link": link,
        "code": code.getvalue().decode(),
        "facts": [(scene.label(key), value) for key, value in facts if value],
    }
    return typeset("poster", scene, data)


def _in_full(scene: Scene, moment: datetime) -> str:
    return scene.words.date(moment.astimezone(scene.zone), "pattern-year-day-time")
