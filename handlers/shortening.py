"""/shorten: cutting the plan when time is short, and the warning that it is."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, Subject, Urgency, saying
from handlers.chat.menus import PLAYING, InMenu
from handlers.chat.routes import ORGANISER, bare, button, command
from handlers.chat.turn import Turn
from scheduling.cuts import Outlook, outlooks
from scheduling.forecast import finish_forecast
from tournament import events
from tournament.refusal import Reason, Refusal
from tournament.rules import ending
from tournament.rules.ending import Cut
from tournament.state import Phase, Tournament
from views import actions
from views.actions import Action, Confirmation
from views.boards.bracket import podium_lines
from views.cuts import cut_words, sets_by_stage
from views.preview import Preview, yes_or_no
from views.scene import Scene, rounded
from views.screen import Screen, lines, paragraphs

_ROUND_UP = timedelta(minutes=2.5)


class ShowCuts(Action, code="cuts"): ...


class Shorten(Confirmation, code="shorten"):
    """The numbers that the plan would then have."""

    advance: int
    rounds: int
    first_stage_sets: int
    playoff_sets: int
    final_sets: int


def show_cuts(turn: Turn) -> None:
    turn.show(cuts(turn.scene))


def shorten(turn: Turn, tap: Shorten) -> None:
    cut = next((cut for cut in ending.fair_cuts(turn.tournament) if action_for(cut) == tap), None)
    if cut is None:
        raise Refusal(Reason.CUT_NOT_FAIR)
    change = ending.shorten(turn.tournament, cut, turn.now)
    if turn.confirms(confirm_cut(turn.scene, cut, change.tournament)):
        turn.apply(change)
        turn.reply("cut-done")


def warn_of_overrun(event: events.OverrunForeseen, tournament: Tournament) -> Iterator[Notice]:
    warning = partial(overrun_warning, finish=event.finish)
    yield Notice([Audience.ORGANISERS], warning, Urgency.WARNING, _before_the_end(tournament))


def tell_overrun_over(event: events.OverrunOver, tournament: Tournament) -> Iterator[Notice]:
    all_clear = saying("overrun-over", finish=rounded(event.finish))
    yield Notice([Audience.ORGANISERS], all_clear, subject=_before_the_end(tournament))


def tell_shortened(event: events.Shortened, tournament: Tournament) -> Iterator[Notice]:
    """Those who lost their seat by the cut hear that from their group's news."""

    def render(scene: Scene) -> Markup:
        return scene.html(
            "shortened", cut=cut_words(scene, Cut(event.old, event.old_sets), Cut(event.new, event.new_sets))
        )

    concerned = [p for p in tournament.players_here if tournament.is_over or not tournament.is_out(p)]
    yield Notice([*Audience, *concerned], render, skips_actor=True)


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
        text, go_ahead, scene.button_for("button-back", ShowCuts()), [f"{question} {consequence}"]
    )


def overrun_warning(scene: Scene, finish: datetime) -> Screen:
    warning = scene.html(
        "overrun", finish=_as_shown(scene, finish), closes=scene.tournament.settings.hall_closes
    )
    return Screen(warning) if scene.tournament.is_over else cuts(scene, warning)


def action_for(cut: Cut) -> Shorten:
    return Shorten(cut.format.advance, cut.format.rounds, *sets_by_stage(cut).values())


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


def _before_the_end(tournament: Tournament) -> Subject:
    return Subject(tournament.id, (Phase.DRAWN, Phase.PLAYING))


ROUTES = [
    command("shorten", ORGANISER, bare(show_cuts), menu=InMenu(PLAYING)),
    button(ShowCuts, ORGANISER, bare(show_cuts)),
    button(Shorten, ORGANISER, shorten),
]
NOTICES = {
    events.OverrunForeseen: warn_of_overrun,
    events.OverrunOver: tell_overrun_over,
    events.Shortened: tell_shortened,
}
