"""A button's arguments, read by the annotations of its handler. They may be forged or stale."""

import inspect
from collections.abc import Sequence
from enum import StrEnum
from functools import cache

from handlers.core.turn import Handler, Turn
from tournament.entry import Player
from tournament.match import Match, MatchId, Outcome
from tournament.refusal import Reason, Refusal
from views.actions import decode_number, decode_outcome, match_reference


@cache
def parameters_of(handler: Handler) -> list[inspect.Parameter]:
    """All but the turn."""
    return list(inspect.signature(handler).parameters.values())[1:]


def read_arguments(turn: Turn, handler: Handler, texts: Sequence[str]) -> list[object]:
    parameters = parameters_of(handler)
    required = sum(parameter.default is parameter.empty for parameter in parameters)
    try:
        if not required <= len(texts) <= len(parameters):
            raise ValueError(texts)
        return [
            _read(turn, parameter.annotation, text)
            for parameter, text in zip(parameters, texts, strict=False)
        ]
    except ValueError:
        raise Refusal(Reason.STALE_BUTTON) from None


def _read(turn: Turn, kind: object, text: str) -> object:
    if kind is Match:
        match = turn.tournament.find_match(MatchId(text.partition("/")[0]))
        if match is None or not match.is_paired or match_reference(match) != text:
            raise Refusal(Reason.MATCH_CHANGED)
        return match
    if kind is Outcome:
        return decode_outcome(text)
    if kind is Player:
        return turn.tournament.entry(Player(decode_number(text))).number
    if kind is int:
        return decode_number(text)
    if kind is bool:
        return bool(decode_number(text))
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return kind(text)
    if kind is str:
        return text
    raise ValueError(kind)
