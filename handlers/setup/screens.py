"""Settings as organisers read them."""

from datetime import datetime

from markupsafe import Markup

from handlers.setup.buttons import ChangeSetting, ShowMoreSettings, ShowSettings
from handlers.setup.turnout import cap_button, how_many_fit
from tournament.rules.applications import takes_applications
from tournament.settings import TIMES, FacultyPoints, FormatSettings, Sets, Settings
from tournament.state import Tournament
from views import actions
from views.language import words_in
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines, paragraphs

EDITABLE = tuple(
    key for key in Settings.model_fields if key not in ("chat", "topic", "faculty_aliases", "play_apart")
)

_USUAL = ("venue", *TIMES, "tables", "format", "sets", "max_players")  # the others are under "More"


def value_words(scene: Scene, settings: Settings, key: str) -> str:
    value = settings.points.kind if key == "scoring" else getattr(settings, key)
    match value:
        case None:
            return scene.label("value-none")
        case bool():
            return scene.label("value-yes" if value else "value-no")
        case datetime():
            return scene.date_and_time(value, settings.zone)
        case tuple():
            return ", ".join(value) or scene.label("value-empty")
        case FormatSettings():
            return _format_words(scene, value)
        case Sets():
            return _sets_words(scene, value)
        case FacultyPoints():
            scale = (*value.places, value.quarter_final, value.playoff, value.played)
            return scene.label(
                "value-faculty-points", scale=" ".join(map(str, scale)), best=value.best_players
            )
    if key == "language":
        return words_in(value).plain("language-name")
    if key in ("scoring", "seeding"):
        return scene.label(f"value-{key}-{value}")
    return scene.label(f"value-{value}") if key == "tie_break" else str(value)


def _format_words(scene: Scene, asked: FormatSettings) -> str:
    if asked.kind == "groups":
        return scene.label("value-format", groups=asked.groups or 0, advance=asked.advance)
    name = scene.label(f"value-kind-{asked.kind}")
    if asked.kind not in ("swiss", "by_turnout"):
        return name
    rounds = [scene.label("value-rounds", rounds=asked.rounds)] if asked.rounds else []
    playoff = [scene.label("value-playoff", count=asked.playoff)] if asked.playoff else []
    return ", ".join([name, *rounds, *playoff])


def _sets_words(scene: Scene, sets: Sets) -> str:
    """Words the sets of each stage, leaving out a stage that has as many as the one before."""
    final = sets.final or sets.playoff
    playoff = [scene.label("value-sets-playoff", count=sets.playoff)] * (sets.playoff != sets.first_stage)
    last = [scene.label("value-sets-final", count=final)] * (final != sets.playoff)
    return ", ".join([scene.label("value-sets", count=sets.first_stage), *playoff, *last])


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
    """Says what else a change of times does, such as reopening applications."""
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
    )


def menu(scene: Scene) -> Screen:
    tournament, settings = scene.tournament, scene.tournament.settings
    text = paragraphs(
        lines(scene.html("settings-title", title=settings.name), overview(scene, settings, _USUAL)),
        how_many_fit(scene, tournament),
        scene.html("settings-which"),
    )
    more = scene.button_for("button-more-settings", ShowMoreSettings())
    call_off = (
        [] if tournament.is_over else [scene.button_for("button-call-off", actions.CallOff(), style="danger")]
    )
    return Screen(text, [*_keys_for(scene, _USUAL), [*cap_button(scene), more], call_off])


def more_menu(scene: Scene) -> Screen:
    keys = tuple(key for key in EDITABLE if key not in _USUAL and applies(scene.tournament, key))
    text = paragraphs(overview(scene, scene.tournament.settings, keys), scene.html("settings-which"))
    return Screen(text, [*_keys_for(scene, keys), [scene.button_for("button-back", ShowSettings())]])


def applies(tournament: Tournament, key: str) -> bool:
    """Whether the setting has any effect on this tournament."""
    if key == "keep_student_ids_days":
        return tournament.settings.ask_student_id or any(e.student_id for e in tournament.entries.values())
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
