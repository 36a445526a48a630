"""Settings as organisers read them."""

from markupsafe import Markup

from handlers.setup.buttons import ChangeSetting, ShowClubSettings, ShowMoreSettings, ShowSettings
from handlers.setup.turnout import cap_button, how_many_fit
from handlers.setup.wording import value_words
from tournament.rules.applications import takes_applications
from tournament.settings import TIMES, Settings
from tournament.state import Tournament
from views import actions
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines, paragraphs

_NOT_ASKED = ("chat", "topic", "faculty_aliases", "category_aliases")
EDITABLE = tuple(key for key in Settings.model_fields if key not in _NOT_ASKED)

_USUAL = ("venue", *TIMES, "tables", "format", "sets", "match_minutes", "max_players")
_FOR_CLUBS = ("fee", "season", "seeding", "play_apart")  # a student evening has them on a page of their own


def overview(scene: Scene, settings: Settings, keys: tuple[str, ...]) -> Markup:
    return lines(
        *(scene.html("settings-row", setting=key, value=value_words(scene, settings, key)) for key in keys)
    )


def differences(scene: Scene, old: Settings, new: Settings, only: frozenset[str] | None = None) -> Markup:
    """Lists the old and new value of each setting that would read differently."""
    keys = (key for key in EDITABLE if only is None or key in only)
    pairs = ((key, value_words(scene, old, key), value_words(scene, new, key)) for key in keys)
    return lines(
        *(
            scene.html("settings-change", setting=key, old=was, new=now)
            for key, was, now in pairs
            if was != now
        )
    )


def consequences(scene: Scene, changed: Tournament) -> Markup:
    """Says what else a change does, such as reopening applications."""
    before, old, new = scene.tournament, scene.tournament.settings, changed.settings
    was_open, is_open = (takes_applications(tournament, scene.now) for tournament in (before, changed))
    is_postponed = new.starts_at.date() > old.starts_at.date()
    keeps_the_clock = old.timezone != new.timezone and not before.draw
    return lines(
        scene.html("settings-same-clock", when=value_words(scene, new, "starts_at"))
        if keeps_the_clock
        else None,
        scene.html("settings-reopens") if is_open and not was_open else None,
        scene.html("settings-draw-stands" if before.draw else "settings-stays-closed")
        if is_postponed and not is_open
        else None,
        scene.html("settings-no-season") if _lacks_season(new) and not _lacks_season(old) else None,
    )


def _lacks_season(settings: Settings) -> bool:
    return settings.seeding == "season" and settings.season is None


def first_keys(settings: Settings) -> tuple[str, ...]:
    """Lists the settings on the first screen. The others are under "More"."""
    return _USUAL if settings.is_for_students else (*_USUAL, "players_report", "categories", *_FOR_CLUBS)


def menu(scene: Scene) -> Screen:
    tournament, settings = scene.tournament, scene.tournament.settings
    keys = first_keys(settings)
    text = paragraphs(
        lines(scene.html("settings-title", title=settings.name), overview(scene, settings, keys)),
        how_many_fit(scene, tournament),
        scene.html("settings-which"),
    )
    more = scene.button_for("button-more-settings", ShowMoreSettings())
    call_off = (
        [] if tournament.is_over else [scene.button_for("button-call-off", actions.CallOff(), style="danger")]
    )
    return Screen(text, [*_keys_for(scene, keys), cap_button(scene), [more], call_off])


def more_menu(scene: Scene) -> Screen:
    tournament = scene.tournament
    elsewhere = (*first_keys(tournament.settings), *_FOR_CLUBS)
    keys = tuple(key for key in EDITABLE if key not in elsewhere and applies(tournament, key))
    further = scene.button_for("button-club-settings", ShowClubSettings())
    back = scene.button_for("button-back", ShowSettings())
    return _page(scene, keys, [back, further] if tournament.settings.is_for_students else [back])


def club_menu(scene: Scene) -> Screen:
    return _page(scene, _FOR_CLUBS, [scene.button_for("button-back", ShowMoreSettings())])


def _page(scene: Scene, keys: tuple[str, ...], ways_on: list[Button]) -> Screen:
    text = paragraphs(overview(scene, scene.tournament.settings, keys), scene.html("settings-which"))
    return Screen(text, [*_keys_for(scene, keys), ways_on])


def applies(tournament: Tournament, key: str) -> bool:
    """Whether the setting has any effect on this tournament."""
    if key == "keep_student_ids_days":
        return tournament.settings.ask_student_id or any(e.student_id for e in tournament.entries.values())
    if key == "off_until_the_day":
        return tournament.settings.form_url is not None
    return key != "faculty_points" or bool(tournament.settings.faculties)


def _keys_for(scene: Scene, keys: tuple[str, ...]) -> list[list[Button]]:
    return in_rows((scene.button_for(f"setting-{key}", ChangeSetting(key)) for key in keys), 2)


def not_understood(scene: Scene, key: str) -> Markup:
    return scene.html("invalid-moment" if key in TIMES else "invalid-value")


def confirm_calling_off(scene: Scene) -> Preview:
    tournament = scene.tournament
    text = scene.html("call-off-confirm", name=tournament.settings.name)
    call_off = scene.button_for("button-call-off-confirm", actions.CallOff(), "danger")
    return yes_or_no(
        text,
        call_off,
        scene.button_for("button-back", ShowSettings()),
        [f"{text} {tournament.phase}"],
    )
