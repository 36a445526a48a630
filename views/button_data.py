"""An action in a button's 64 bytes: `code:seal:token:field:field…`.

The seal ties the button to the tournament and the players that it was made for, so that it cannot act on
others who have their numbers after a restore or in a new database. Only a preview's buttons have a token.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, astuple, dataclass, fields, replace
from enum import StrEnum

from tournament.details import Detail
from tournament.entry import Player
from tournament.match import GaveUp, Match, MatchId, Outcome, PersonId
from tournament.refusal import Reason, Refusal
from tournament.seeds import digest
from tournament.state import Tournament
from views.actions import Action
from views.chat_reason import ChatReason

_SEAL_LENGTH = 6
_MAX_DIGITS = 9


@dataclass(frozen=True, slots=True)
class Tap:
    """A button's data, taken apart. It may be forged or stale: `action_in` finds that out."""

    kind: type[Action]
    seal: str
    token: str
    texts: tuple[str, ...]

    @staticmethod
    def parse(data: str, kinds: Mapping[str, type[Action]]) -> "Tap":
        """Splits a button's data. `kinds` has every kind of button by its code."""
        match data.split(":"):
            case [code, seal, token, *texts] if code in kinds:
                return Tap(kinds[code], seal, token, tuple(texts))
        raise Refusal(ChatReason.STALE_BUTTON)

    @property
    def data(self) -> str:
        return ":".join([self.kind.code, self.seal, self.token, *self.texts])

    def action_in(self, tournament: Tournament | None) -> Action:
        if self.seal != _seal(self.kind, self.texts, tournament):
            raise Refusal(ChatReason.STALE_BUTTON)
        return read_action(self.kind, self.texts, tournament)


def encode(action: Action, tournament: Tournament | None) -> str:
    texts = tuple(_write(getattr(action, field.name)) for field in fields(action))
    return Tap(type(action), _seal(type(action), texts, tournament), "", texts).data


def with_token(data: str, token: str) -> str:
    code, seal, _, *texts = data.split(":")
    return ":".join([code, seal, token, *texts])


def read_action(kind: type[Action], texts: Sequence[str], tournament: Tournament | None) -> Action:
    """Reads a button's data. Fields with a default may be missing, as in a button older than they are."""
    if len(texts) not in field_counts(kind):
        raise Refusal(ChatReason.STALE_BUTTON)
    try:
        return kind(*(_read(f.type, text, tournament) for f, text in zip(fields(kind), texts, strict=False)))
    except ValueError:
        raise Refusal(ChatReason.STALE_BUTTON) from None


def field_counts(kind: type[Action]) -> range:
    return range(sum(field.default is MISSING for field in fields(kind)), len(fields(kind)) + 1)


def players_named(kind: type[Action], texts: Sequence[str]) -> Iterator[int]:
    for field, text in zip(fields(kind), texts, strict=False):
        if field.type in (Player, Match):  # a match's id, which comes first, is no number
            yield from (int(part) for part in text.split("/") if _is_number(part))


def match_reference(match: Match) -> str:
    """Names the match and its players, so that an old button cannot act on another pair in that slot."""
    return "/".join([match.id, *map(str, sorted(match.known_players))])


def _seal(kind: type[Action], texts: Sequence[str], tournament: Tournament | None) -> str:
    if tournament is None or not kind.is_sealed:
        return ""
    entries = (tournament.entries.get(Player(number)) for number in players_named(kind, texts))
    applied = [entry and entry.applied_at.timestamp() for entry in entries]
    return digest(f"{tournament.seeds.lots}:button:{applied}")[:_SEAL_LENGTH]


def _write(value: object) -> str:
    match value:
        case Match():
            return match_reference(value)
        case Outcome():
            gave_up = astuple(value.gave_up) if value.gave_up else ()
            count = "-".join(map(str, (*value.sets, *gave_up) if value.sets else (value.discs or 0,)))
            return "/".join(map(str, (value.winner or 0, count, *value.absent)))
        case int():
            return str(int(value))
    return str(value)


def _read(kind: object, text: str, tournament: Tournament | None) -> object:
    """Raises ValueError for a text that `_write` could not have made."""
    if kind is Match:
        return _find_match(text, tournament)
    if kind is Outcome:
        return _read_outcome(text)
    if kind is Player and (tournament is None or _number(text) not in tournament.entries):
        raise ValueError(text)
    if kind in (int, Player, PersonId):
        return _number(text)
    if kind is bool:
        return bool(_number(text))
    return kind(text) if isinstance(kind, type) and issubclass(kind, StrEnum | Detail) else text


def _read_outcome(text: str) -> Outcome:
    winner, count, *absent = text.split("/")
    outcome = Outcome(Player(_number(winner)) or None, tuple(Player(_number(player)) for player in absent))
    if "-" not in count:
        return replace(outcome, discs=_number(count) or None)
    match [_number(part) for part in count.split("-")]:
        case [won, lost]:
            return replace(outcome, sets=(won, lost))
        case [won, lost, player, forfeited]:
            return replace(outcome, sets=(won, lost), gave_up=GaveUp(Player(player), forfeited))
    raise ValueError(text)


def _find_match(reference: str, tournament: Tournament | None) -> Match:
    match = tournament.find_match(MatchId(reference.partition("/")[0])) if tournament else None
    if match is None or not match.is_paired or match_reference(match) != reference:
        raise Refusal(Reason.MATCH_CHANGED)
    return match


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) <= _MAX_DIGITS


def _number(text: str) -> int:
    if not _is_number(text):
        raise ValueError(text)
    return int(text)
