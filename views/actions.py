"""What a button can ask for, and how that is written in its 64 bytes."""

from dataclasses import dataclass
from enum import StrEnum, auto

from tournament.entry import Player
from tournament.match import Match, Outcome

_MAX_DIGITS = 9


class Action(StrEnum):
    # Anyone
    ANSWER = auto()
    CANCEL = auto()
    LANGUAGE = auto()
    RULES = auto()
    FORGET_ME = auto()
    # Students
    APPLY = auto()
    CLAIM = auto()
    EDIT = auto()
    EDIT_MINE = auto()
    ASK_TO_LEAVE = auto()
    LEAVE = auto()
    ON_MY_WAY = auto()
    STEP_OUT = auto()
    # Referees: results
    NEVER_MIND = auto()
    WHO_WON = auto()
    WON = auto()
    ENTER = auto()
    PAIR = auto()
    WHO_IS_ABSENT = auto()
    ABSENT = auto()
    AMEND = auto()
    AMEND_WINNER = auto()
    CORRECT = auto()
    NOT_PLAYED = auto()
    UNDO = auto()
    # Referees: the desk
    DESK = auto()
    MATCH = auto()
    CALL_AGAIN = auto()
    PUT_BACK = auto()
    MOVE_WHERE = auto()
    MOVE = auto()
    REPLAY = auto()
    WHO_IS_SLOW = auto()
    SLOW_PLAY = auto()
    TABLES = auto()
    TABLE = auto()
    PAUSE = auto()
    RESUME = auto()
    LOG = auto()
    # Referees: players
    MISSING = auto()
    CHECK_IN = auto()
    UNDO_CHECK_IN = auto()
    ADD = auto()
    ROSTER = auto()
    SEARCH = auto()
    PLAYER = auto()
    ASK_WITHDRAW = auto()
    WITHDRAW = auto()
    REINSTATE = auto()
    GUEST_LINK = auto()
    # Organisers
    EDIT_PLAYER = auto()
    REJECT = auto()
    LINK = auto()
    UNLINK = auto()
    SETTINGS = auto()
    SETTING = auto()
    ASK_CALL_OFF = auto()
    CALL_OFF = auto()
    STAFF = auto()
    INVITE = auto()
    ASK_DISMISS = auto()
    DISMISS = auto()
    FORMAT = auto()
    MORE_TIME = auto()
    DRAW_NOW = auto()
    ASK_REDRAW = auto()
    START_NOW = auto()
    DOCUMENT = auto()


Argument = int | str | Match | Outcome


@dataclass(frozen=True, slots=True)
class Press:
    tournament_id: int  # 0 for a button that belongs to no tournament
    action: Action
    arguments: tuple[str, ...]


def encode(tournament_id: int, action: Action, *arguments: Argument) -> str:
    return ":".join([str(tournament_id), action, *map(_encode, arguments)])


def decode(data: str) -> Press:
    """Raises ValueError for anything that `encode` could not have made."""
    tournament_id, action, *arguments = data.split(":")
    return Press(int(tournament_id), Action(action), tuple(arguments))


def match_reference(match: Match) -> str:
    """Names the pair as well as the slot, so that a tap cannot land on other players' match."""
    return "/".join([match.id, *map(str, sorted(match.known_players))])


def _encode(argument: Argument) -> str:
    if isinstance(argument, Match):
        return match_reference(argument)
    if isinstance(argument, Outcome):
        return "/".join(map(str, (argument.winner or 0, argument.discs or 0, *argument.absent)))
    return str(int(argument)) if isinstance(argument, int) else argument


def decode_outcome(text: str) -> Outcome:
    winner, discs, *absent = map(decode_number, text.split("/"))
    return Outcome(Player(winner) if winner else None, tuple(map(Player, absent)), discs or None)


def decode_number(text: str) -> int:
    if not text.isdecimal() or len(text) > _MAX_DIGITS:
        raise ValueError(text)
    return int(text)
