"""Putting a result right. If later matches would fall, the referee first sees which."""

from handlers.core.boards import last_entry_of
from handlers.core.turn import Turn
from handlers.referees.desk import conclude
from handlers.referees.results import acknowledge
from tournament.change import Change
from tournament.entry import Player
from tournament.match import Match, Outcome
from tournament.refusal import Reason, Refusal
from tournament.rules import results
from tournament.seeds import digest
from views.actions import Action, Argument, match_reference
from views.chat import results as screens
from views.chat.desk import back_to_desk
from views.outcomes import result_words


def apply_or_confirm(
    turn: Turn, change: Change, confirmed: str, action: Action, *arguments: Argument
) -> bool:
    """Applies the change, unless it voids matches other than those whose mark came back as `confirmed`."""
    fallen = change.fallen
    mark = digest(repr([(match_reference(match), match.winner) for match in fallen]))[:6]
    if fallen and confirmed != mark:
        confirm = turn.scene.key("button-go-ahead", action, *arguments, mark, style="success")
        turn.show(screens.what_would_fall(turn.scene, fallen, confirm))
        return False
    turn.apply(change)
    return True


def list_results(turn: Turn, players: list[Player] | None = None) -> None:
    """The latest first: everyone's, or those of these players."""
    matches = (m for m in turn.tournament.matches() if players is None or set(players) & set(m.players))
    entered = [(match.entered.serial, match) for match in matches if match.entered]
    latest = [match for _, match in sorted(entered, key=lambda pair: -pair[0])]
    turn.show(screens.results_to_correct(turn.scene, latest))


def amend(turn: Turn, match: Match) -> None:
    _check_has_result(match)
    turn.show(screens.amend(turn.scene, match))


def amend_winner(turn: Turn, match: Match, winner: Player, with_penalties: bool = False) -> None:
    _check_has_result(match)
    results.check_outcome(turn.tournament, match, Outcome(winner))
    back = turn.scene.key("button-back", Action.AMEND, match)
    turn.show(screens.ask_discs(turn.scene, match, winner, back, with_penalties=with_penalties))


def correct(turn: Turn, match: Match, outcome: Outcome, confirmed: str = "") -> None:
    change = results.correct(turn.tournament, match, outcome, turn.me.id, turn.now)
    if apply_or_confirm(turn, change, confirmed, Action.CORRECT, match, outcome):
        acknowledge(turn, "result-corrected", match)


def not_played(turn: Turn, match: Match, confirmed: str) -> None:
    if apply_or_confirm(
        turn, results.remove(turn.tournament, match, turn.now), confirmed, Action.NOT_PLAYED, match
    ):
        conclude(turn, turn.scene.say("result-removed", result=result_words(turn.scene, match)))


def undo_last(turn: Turn) -> None:
    if (match := last_entry_of(turn.work.snapshot, turn.me)) is None:
        raise Refusal(Reason.NOTHING_TO_UNDO)
    undo(turn, match, "")


def undo(turn: Turn, match: Match, confirmed: str) -> None:
    """Only the very last entry, and only once, so that a repeated /undo takes nothing more."""
    if match != last_entry_of(turn.work.snapshot, turn.me):
        raise Refusal(Reason.NOTHING_TO_UNDO)
    if not apply_or_confirm(
        turn, results.undo(turn.tournament, match, turn.me.id, turn.now), confirmed, Action.UNDO, match
    ):
        return
    turn.remember(last_entry=None)
    restored = turn.tournament.find_match(match.id)
    if restored and restored.result:
        conclude(turn, turn.scene.say("result-restored", result=result_words(turn.scene, restored)))
    else:
        later = (
            back_to_desk(turn.scene)
            if turn.is_at_desk
            else turn.scene.key("button-not-played", Action.WHO_WON)
        )
        turn.show(screens.taken_back(turn.scene, match, later))


def _check_has_result(match: Match) -> None:
    if match.result is None or None in match.players:
        raise Refusal(Reason.NOT_PLAYED, match=match)
