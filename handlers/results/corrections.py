"""Putting a result right. If later matches would fall, the referee first sees which."""

from handlers.app.boards import last_entry_of
from handlers.chat.menus import PLAYING, InMenu
from handlers.chat.routes import ORGANISER, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from handlers.results import correction_screens as screens
from handlers.results.buttons import AmendWinner, NotPlayed, StillPlaying, WhoWon
from handlers.results.correction_screens import results_page
from handlers.results.entering import acknowledge, check_is_in, enter_first, report_same
from handlers.results.screens import confirm_result
from tournament.change import Change
from tournament.entry import Player
from tournament.match import Call, Match, Outcome
from tournament.refusal import Reason, Refusal
from tournament.rules import calls, results
from views import actions
from views.boards.desk import back_to_desk
from views.chat.results import with_fallen


def list_results(turn: Turn, players: list[Player] | None = None) -> None:
    """Offers results to correct, the latest first: everyone's, or those of these players."""
    matches = (m for m in turn.tournament.matches() if players is None or set(players) & set(m.players))
    entered = [(match.entered.serial, match) for match in matches if match.entered]
    latest = [match for _, match in sorted(entered, key=lambda pair: -pair[0])]
    turn.show(screens.results_to_correct(turn.scene, latest))


def amend(turn: Turn, tap: actions.Amend) -> None:
    _check_has_result(tap.match)
    turn.offer(screens.amend(turn.scene, tap.match))


def amend_winner(turn: Turn, tap: AmendWinner) -> None:
    _check_has_result(tap.match)
    check_is_in(tap.match, tap.winner)
    turn.offer(screens.amend_count(turn.scene, tap.match, tap.winner, with_penalties=tap.with_penalties))


def settle(turn: Turn, tap: actions.Settle) -> None:
    match, outcome = tap.match, tap.outcome
    results.check_outcome(turn.tournament, match, outcome)
    if match.result is None:
        if turn.confirms(confirm_result(turn.scene, match, outcome)):
            enter_first(turn, match, outcome)
    elif match.result.outcome == outcome:
        report_same(turn, match)
    else:
        correct(turn, match, outcome, is_spelled_out=False)


def correct(turn: Turn, match: Match, outcome: Outcome, *, is_spelled_out: bool) -> None:
    """Corrects a result after asking. A typed correction asks only if later matches would fall."""
    change = results.correct(turn.tournament, match, outcome, turn.me.id, turn.now)
    preview = with_fallen(turn.scene, screens.confirm_correction(turn.scene, match, outcome), change)
    if (is_spelled_out and not change.fallen) or turn.confirms(preview):
        turn.apply(change)
        acknowledge(turn, "result-corrected", match)


def not_played(turn: Turn, tap: NotPlayed) -> None:
    change = results.remove(turn.tournament, tap.match, turn.now)
    if turn.confirms(screens.confirm_taking_back(turn.scene, tap.match, tap, change)):
        turn.apply(change)
        turn.conclude(screens.removed(turn.scene, tap.match))


def undo_last(turn: Turn) -> None:
    match = last_entry_of(turn.transaction.snapshot, turn.me)
    if match is None or match.result is None:
        raise Refusal(Reason.NOTHING_TO_UNDO)
    undo(turn, actions.Undo(match, match.result.outcome))


def undo(turn: Turn, tap: actions.Undo) -> None:
    if tap.match.result is None or tap.match.result.outcome != tap.outcome:
        raise Refusal(Reason.NOTHING_TO_UNDO)
    change = _undoing(turn, tap.match)
    if change.fallen or screens.leaves_no_show(change, tap.match):
        undo_anyway(turn, actions.UndoAnyway(tap.match))
    else:
        _take_back(turn, tap.match, change)


def undo_anyway(turn: Turn, tap: actions.UndoAnyway) -> None:
    change = _undoing(turn, tap.match)
    if turn.confirms(screens.confirm_taking_back(turn.scene, tap.match, tap, change)):
        _take_back(turn, tap.match, change)


def still_playing(turn: Turn, tap: StillPlaying) -> None:
    change = calls.reseat(turn.tournament, tap.match, Call(tap.table, turn.now))
    if turn.confirms(screens.confirm_reseating(turn.scene, tap.match, tap.table)):
        turn.apply(change)
        turn.conclude(turn.scene.html("done-reseated", match=tap.match, table=tap.table))


def _undoing(turn: Turn, match: Match) -> Change:
    """Works out the undo of this person's last entry. Any other is refused, so /undo twice acts once."""
    if match != last_entry_of(turn.transaction.snapshot, turn.me):
        raise Refusal(Reason.NOTHING_TO_UNDO)
    return results.undo(turn.tournament, match, turn.me.id, turn.now)


def _take_back(turn: Turn, match: Match, change: Change) -> None:
    turn.apply(change)
    turn.remember(last_entry=None)
    scene, restored = turn.scene, turn.tournament.find_match(match.id)
    if turn.tournament.is_over or (restored and restored.result):
        turn.conclude(screens.removed(scene, match))
    elif restored and restored.call and restored.table == match.table:
        turn.conclude(screens.back_on_table(scene, match))
    else:
        later = back_to_desk(scene) if turn.is_at_desk else scene.button_for("button-not-played", WhoWon())
        turn.show(screens.taken_back(scene, match, later))


def _check_has_result(match: Match) -> None:
    if match.result is None or None in match.players:
        raise Refusal(Reason.NOT_PLAYED, match=match)


def show_results(turn: Turn, tap: actions.ShowResults) -> None:
    turn.show(results_page(turn.scene, tap.start))


ROUTES = [
    button(actions.ShowResults, REFEREE, show_results),
    command("undo", REFEREE, bare(undo_last), in_groups=True, menu=InMenu(PLAYING, up_to=ORGANISER)),
    button(actions.Settle, REFEREE, settle, in_groups=True),
    button(actions.Amend, REFEREE, amend, in_groups=True),
    button(AmendWinner, REFEREE, amend_winner, in_groups=True),
    button(NotPlayed, REFEREE, not_played, in_groups=True),
    button(actions.Undo, REFEREE, undo, in_groups=True),
    button(actions.UndoAnyway, REFEREE, undo_anyway, in_groups=True),
    button(StillPlaying, REFEREE, still_playing, in_groups=True),
]
