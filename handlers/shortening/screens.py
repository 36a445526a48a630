"""The list of cuts, the warning that leads to it, and the preview of each."""

from dataclasses import replace
from datetime import datetime, timedelta

from markupsafe import Markup

from handlers.shortening.buttons import AddRound, ShowCuts, TakeClockBack, button_for_cut
from scheduling.cuts import Outlook, outlooks
from scheduling.finish import Finish, expected_finish
from scheduling.forecast import likely_dropped
from tournament.rules import dropping, shortening
from tournament.rules.shortening import plan_of
from tournament.state import Tournament
from views import actions
from views.boards.bracket import podiums
from views.cuts import cut_words
from views.divisions import division_key, heading, once_if_alike
from views.formats import credit_words
from views.preview import Preview, yes_or_no
from views.scene import Scene, rounded
from views.screen import Button, Screen, lines, paragraphs

_ROUND_UP = timedelta(minutes=2.5)


def cuts(scene: Scene, warning: Markup | None = None) -> Screen:
    """Lists the cuts, under the warning that brings them up if the organiser did not ask."""
    tournament, end_now = scene.tournament, scene.button_for("button-finish", actions.FinishNow())
    if tournament.is_ending:  # no cut would touch a match that is still to be played
        return Screen(lines(scene.html("end-awaited"), scene.html("end-awaited-back")), [[end_now]])
    found, finish = outlooks(tournament, scene.now), expected_finish(tournament, scene.now)
    is_late = finish is not None and not finish.is_safely_by(tournament.settings.hall_closes)
    text = paragraphs(
        warning or _forecast(scene, finish),
        clock_rule(scene) if tournament.progress.ends_by_clock and _may_drop_more(tournament) else None,
        scene.html(_advice(found, is_late=is_late)),
    )
    buttons = [
        *(_cut_button(scene, outlook) for outlook in found),
        *([] if warning else _longer_buttons(scene, is_late=is_late)),
        *([] if found else [scene.button_for("button-play-on", actions.NeverMind())]),
        end_now,
    ]
    return Screen(text, [[button] for button in buttons])


def overrun_warning(scene: Scene, finish: datetime) -> Screen:
    warning = scene.html("overrun", finish=_as_shown(scene, finish), **_closing(scene, finish))
    return Screen(warning) if scene.tournament.is_over else cuts(scene, warning)


def confirm_cut(scene: Scene, outlook: Outlook) -> Preview:
    before, after, plan = scene.tournament, outlook.after, plan_of(scene.tournament)
    starts_clock = outlook.cut.by_clock and not plan.by_clock
    is_clock_alone = outlook.cut.numbers._replace(by_clock=False) == plan.numbers
    unseated = [
        player
        for group in before.groups.values()
        for player in group.members
        if group.seat_of(player) and not after.groups[group.name].seat_of(player)
    ]
    consequence = scene.html("cut-drops", names=scene.names(unseated)) if unseated else None
    winners = podiums(replace(scene, current=after))
    if winners != podiums(scene):
        consequence = lines(scene.html("cut-ends-it" if after.podium else "cut-ends-a-field"), winners)
    is_final = "no" if is_clock_alone else "yes"
    question = scene.html("cut-confirm", cut=cut_words(scene, plan, outlook.cut), is_final=is_final)
    what = lines(
        question,
        clock_rule(scene) if starts_clock else None,
        scene.html("cut-is-revocable") if is_clock_alone else None,
        consequence,
    )
    go_ahead = scene.button_for("button-cut-confirm", button_for_cut(outlook.cut, plan), "success")
    finish = None if after.is_over else outlook.finish
    preview = _preview(scene, what, finish, go_ahead, _cost_of_the_clock(scene, after))
    return replace(preview, rests_on=[f"{question} {consequence}"])  # in this form, older releases stored it


def _cost_of_the_clock(scene: Scene, after: Tournament) -> Markup | None:
    dropped = likely_dropped(after, scene.now)
    waiting = sum(len(group.waiting) for group in after.groups.values())
    return scene.html("clock-cost", count=len(dropped), waiting=waiting) if dropped else None


def confirm_taking_clock_back(scene: Scene, after: Tournament) -> Preview:
    go_ahead = scene.button_for("button-clock-back-confirm", TakeClockBack(), "success")
    return _preview(scene, scene.html("clock-back-confirm"), expected_finish(after, scene.now), go_ahead)


def confirm_round(scene: Scene, tap: AddRound, after: Tournament) -> Preview:
    question = lines(heading(scene), scene.html("add-round-confirm", rounds=tap.rounds))
    go_ahead = scene.button_for("button-add-round-confirm", tap, "success")
    return _preview(scene, question, expected_finish(after, scene.now), go_ahead)


def clock_rule(scene: Scene) -> Markup:
    """Explains the cut by the clock, for each field if their formats differ."""
    return once_if_alike(scene, _clock_rule)


def _clock_rule(scene: Scene) -> Markup:
    """Explains the clock cut, with the credit for a dropped match. A Swiss drops whole rounds, with none."""
    has_rounds = any(group.rounds for group in scene.tournament.groups.values())
    return lines(scene.html("clock-rule"), None if has_rounds else credit_words(scene))


def _preview(
    scene: Scene, what: Markup, finish: Finish | None, go_ahead: Button, cost: Markup | None = None
) -> Preview:
    """Asks to confirm a change of plan. Its forecast moves with the clock, so that is not confirmed."""
    back = scene.button_for("button-back", ShowCuts())
    return yes_or_no(paragraphs(what, lines(cost, _forecast(scene, finish))), go_ahead, back, [what])


def _advice(found: list[Outlook], *, is_late: bool) -> str:
    if not found:
        return "cuts-none"
    if not is_late:
        return "cuts-which"
    return "cuts-first-is-enough" if found[0].is_in_time else "cuts-first-is-quickest"


def _may_drop_more(tournament: Tournament) -> bool:
    return dropping.has_spare_play(tournament) and not tournament.progress.clock_has_cut


def _longer_buttons(scene: Scene, *, is_late: bool) -> list[Button]:
    tournament = scene.tournament
    if tournament.progress.ends_by_clock and _may_drop_more(tournament):
        return [scene.button_for("button-clock-back", TakeClockBack())]
    return [
        scene.button(
            own.titled(own.label("button-add-round")), AddRound(longer.rounds, division_key(own.tournament))
        )
        for own in scene.divisions
        if not is_late and (longer := shortening.with_another_round(own.tournament))
    ]


def _cut_button(scene: Scene, outlook: Outlook) -> Button:
    plan = plan_of(scene.tournament)
    label = cut_words(scene, plan, outlook.cut)
    if outlook.finish and not outlook.after.is_over:
        label = scene.label(
            "button-cut", cut=label, finish=scene.time(_as_shown(scene, outlook.finish.likely))
        )
    return scene.button(label if outlook.is_in_time else f"{label} ⚠", button_for_cut(outlook.cut, plan))


def _forecast(scene: Scene, finish: Finish | None) -> Markup | None:
    if finish is None:
        return None
    is_safe = finish.is_safely_by(scene.tournament.settings.hall_closes)
    return lines(
        scene.html("tables-forecast", when=_as_shown(scene, finish.likely)),
        None if is_safe else scene.html("cut-not-enough", **_closing(scene, finish.likely)),
    )


def _closing(scene: Scene, finish: datetime) -> dict[str, object]:
    closes = scene.tournament.settings.hall_closes
    return {"closes": closes, "is_late": "yes" if closes and finish > closes else "no"}


def _as_shown(scene: Scene, finish: datetime) -> datetime:
    """Rounds a late finish up, or it could read as the closing time itself."""
    closes = scene.tournament.settings.hall_closes
    return rounded(finish + _ROUND_UP if closes and finish > closes else finish)
