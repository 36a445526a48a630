"""Reads the buttons that format 1 left in chats: `tournament:code:field:field…`.

They come out as today's buttons with no token, so whatever confirmed something then asks afresh now.
"""

from dataclasses import fields, replace

from handlers.chat.dialogues import Ask, option_mark, option_marked
from handlers.chat.routing import ACTIONS
from handlers.chat.turn import Turn
from tournament.entry import Player
from tournament.formats.plan import FormatKind
from tournament.match import Outcome
from tournament.refusal import Refusal
from tournament.rules import results
from views import actions
from views.actions import Action
from views.button_data import encode, players_named, read_action
from views.chat_reason import ChatReason
from views.question import CANCEL

_RENAMED = {
    "cancel": actions.Decline,
    "correct": actions.Settle,
    "ask_withdraw": actions.Withdraw,
    "ask_call_off": actions.CallOff,
    "ask_dismiss": actions.Dismiss,
    "undo": actions.UndoAnyway,
}


def is_old(data: str) -> bool:
    return data[:1].isdigit()


def renew(turn: Turn, data: str) -> str:
    """Returns the data that the same button would have today."""
    tournament_id, _, rest = data.partition(":")
    code, *texts = rest.split(":")
    dialogue, tournament = turn.me.dialogue, turn.transaction.snapshot.tournament
    if code == "answer" or (code == "cancel" and dialogue):
        return encode(_answer(turn, texts), tournament)
    inherited = turn.transaction.snapshot.inheritance
    is_inherited = tournament_id == str(inherited.tournament) == str(tournament.id if tournament else 0)
    if not is_inherited and code not in ("language", "rules"):
        raise Refusal(ChatReason.STALE_BUTTON)
    action = _pair(turn, texts) if code == "pair" else _read(turn, code, texts)
    return encode(_as_it_acted(turn, action, texts), tournament)


def _answer(turn: Turn, marks: list[str]) -> Action:
    if dialogue := turn.me.dialogue:
        as_asked = replace(dialogue, step=Ask.APPLICATION) if dialogue.step == Ask.CLAIM else dialogue
        if value := option_marked(as_asked, marks[0]) if marks else CANCEL:
            return actions.Answer(option_mark(dialogue, value))
    raise Refusal(ChatReason.QUESTION_CLOSED)


def _read(turn: Turn, code: str, texts: list[str]) -> Action:
    kind = _RENAMED.get(code) or ACTIONS.get(code)
    if kind is None:
        raise Refusal(ChatReason.STALE_BUTTON)
    if any(player > turn.transaction.snapshot.inheritance.players for player in players_named(kind, texts)):
        raise Refusal(ChatReason.STALE_BUTTON)
    # A last field that was false was left out, and some buttons had one more, for their confirmation.
    added = [FormatKind.GROUPS.value] if kind is actions.PickFormat else []
    return read_action(kind, [*texts, *added, "0"][: len(fields(kind))], turn.transaction.snapshot.tournament)


def _pair(turn: Turn, texts: list[str]) -> Action:
    """Reads a `pair` button, which named two players and an outcome, as a button for their match."""
    try:
        claim, (first, second, discs) = texts[0], map(int, texts[1:])
    except (ValueError, IndexError):
        raise Refusal(ChatReason.STALE_BUTTON) from None
    if not 0 < min(first, second) <= max(first, second) <= turn.transaction.snapshot.inheritance.players:
        raise Refusal(ChatReason.STALE_BUTTON)
    one, other = Player(first), Player(second)
    outcomes = {"absent": Outcome(other, (one,)), "both_absent": Outcome.nobody_came(one, other)}
    match = results.meetings(turn.tournament, one, other)[-1]
    return actions.Settle(match, outcomes.get(claim, Outcome(one, discs=discs or None)))


def _as_it_acted(turn: Turn, action: Action, texts: list[str]) -> Action:
    """Picks today's action for `enter` and `undo`, which format 1 also used as confirmations."""
    match action:
        case actions.Enter(match=match, outcome=outcome) if None not in match.players:
            if outcome.absent or results.may_be_repeat(turn.tournament, *match.known_players):
                return actions.Settle(match, outcome)
        case actions.UndoAnyway(match=match) if match.result and not texts[-1]:  # no mark of a confirmation
            return actions.Undo(match, match.result.outcome)
    return action
