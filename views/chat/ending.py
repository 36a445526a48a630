"""The screens of /shorten and /finish."""

from dataclasses import replace
from datetime import datetime, timedelta

from markupsafe import Markup

from scheduling.cuts import Outlook, outlooks
from scheduling.forecast import finish_forecast
from tournament.rules.ending import Cut
from tournament.state import Tournament
from views import actions
from views.chat.bracket import podium_lines
from views.formats import format_words
from views.preview import Preview, yes_or_no
from views.scene import Scene, rounded
from views.screen import Screen, lines, paragraphs

_ROUND_UP = timedelta(minutes=2.5)
_SETS = ("first_stage", "playoff", "final")


def action_for(cut: Cut) -> actions.Shorten:
    return actions.Shorten(cut.format.advance, cut.format.rounds, *_sets_of(cut).values())


def cut_words(scene: Scene, old: Cut, new: Cut) -> str:
    if old.format != new.format:
        return format_words(scene, new.format)
    stage = next(stage for stage in _SETS if _sets_of(old)[stage] != _sets_of(new)[stage])
    return scene.label("cut-sets", stage=stage, sets=_sets_of(new)[stage])


def cuts(scene: Scene, lead: Markup | None = None) -> Screen:
    """`lead` is the warning that brings them up, if the organiser did not ask."""
    tournament = scene.tournament
    found, finish = outlooks(tournament, scene.now), finish_forecast(tournament, scene.now)
    keys = [[scene.button(_label(scene, outlook), action_for(outlook.cut))] for outlook in found]
    text = paragraphs(
        lead or _forecast(scene, finish),
        scene.html("cuts-which" if found else "cuts-none"),
    )
    return Screen(text, [*keys, [scene.button_for("button-finish", actions.FinishNow())]])


def confirm_cut(scene: Scene, cut: Cut, after: Tournament) -> Preview:
    before, finish = scene.tournament, finish_forecast(after, scene.now)
    question = scene.html("cut-confirm", cut=cut_words(scene, _plan_of(before), cut))
    dropped = [
        p
        for group in before.groups.values()
        for p in group.members
        if group.seat_of(p) and not after.groups[group.name].seat_of(p)
    ]
    consequence = scene.html("cut-drops", names=scene.names(dropped)) if dropped else None
    if after.podium:
        consequence = lines(
            scene.html("cut-ends-it"), podium_lines(replace(scene, current=after), after.podium)
        )
    text = lines(question, consequence, _forecast(scene, finish))
    go_ahead = scene.button_for("button-cut-confirm", action_for(cut), "success")
    return yes_or_no(
        text, go_ahead, scene.button_for("button-back", actions.ShowCuts()), [f"{question} {consequence}"]
    )


def confirm_finish(scene: Scene, after: Tournament) -> Preview:
    assert after.podium
    unplayed = after.matches_in_all - sum(match.result is not None for match in after.matches())
    podium = podium_lines(replace(scene, current=after), after.podium)
    text = paragraphs(
        scene.html("finish-confirm", unplayed=unplayed, running=len(scene.tournament.running)),
        podium,
        scene.html("finish-how", advance=_plan_of(after).format.advance),
    )
    finish = scene.button_for("button-finish-confirm", actions.FinishNow(), "danger")
    return yes_or_no(text, finish, scene.button_for("button-cancel", actions.NeverMind()), [podium])


def confirm_taking_finish_back(scene: Scene) -> Preview:
    go_ahead = scene.button_for("button-unfinish", actions.TakeFinishBack(), "success")
    return yes_or_no(
        scene.html("unfinish-confirm"), go_ahead, scene.button_for("button-cancel", actions.NeverMind())
    )


def overrun_warning(scene: Scene, finish: datetime) -> Screen:
    warning = scene.html(
        "overrun", finish=_as_shown(scene, finish), closes=scene.tournament.settings.hall_closes
    )
    return Screen(warning) if scene.tournament.is_over else cuts(scene, warning)


def _forecast(scene: Scene, finish: datetime | None) -> Markup:
    closes = scene.tournament.settings.hall_closes
    return lines(
        scene.html("tables-forecast", when=_as_shown(scene, finish)) if finish else None,
        scene.html("cut-not-enough", closes=closes) if finish and closes and finish > closes else None,
    )


def _as_shown(scene: Scene, finish: datetime) -> datetime:
    """A late finish is rounded up, or it could read as the closing time itself."""
    closes = scene.tournament.settings.hall_closes
    return rounded(finish + _ROUND_UP if closes and finish > closes else finish)


def _label(scene: Scene, outlook: Outlook) -> str:
    words = cut_words(scene, _plan_of(scene.tournament), outlook.cut)
    if outlook.finish is None:
        return words
    label = scene.label("button-cut", cut=words, finish=scene.time(_as_shown(scene, outlook.finish)))
    return label if outlook.is_in_time else f"{label} ⚠"


def _plan_of(tournament: Tournament) -> Cut:
    assert tournament.draw
    return Cut(tournament.draw.format, tournament.settings.sets)


def _sets_of(cut: Cut) -> dict[str, int]:
    sets = cut.sets
    return dict(zip(_SETS, (sets.first_stage, sets.playoff, sets.final or sets.playoff), strict=True))
