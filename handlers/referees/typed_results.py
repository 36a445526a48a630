"""/result, /noshow and /correct with the players typed out. The pair names the match."""

from enum import StrEnum, auto
from itertools import product

from handlers.core.turn import Turn
from handlers.referees import corrections, results
from tournament.details import fold
from tournament.entry import Player
from tournament.lookup import find_players
from tournament.match import MAX_DISCS, Outcome
from tournament.refusal import Reason, Refusal
from tournament.rules.results import may_be_repeat, meetings
from views.chat import results as screens
from views.language import typed_words

_MAX_WORDS = 12


class Claim(StrEnum):
    """What is said of the first player named."""

    WON = auto()
    CORRECTED = auto()
    ABSENT = auto()
    BOTH_ABSENT = auto()


def result(turn: Turn, text: str) -> None:
    words, discs = _split_off_discs(text)
    if not words:
        results.ask_who_won(turn)
    elif len(words) == 1:
        turn.reply("usage-result")
    else:
        _find_pair(turn, words, Claim.WON, discs)


def no_show(turn: Turn, text: str) -> None:
    words = _words(text)
    if not words:
        results.ask_who_is_absent(turn)
    elif len(words) == 1:
        turn.reply("usage-no-show")
    elif len(words) > 2 and words[-1] in typed_words("typed-both"):
        _find_pair(turn, words[:-1], Claim.BOTH_ABSENT, 0)
    else:
        _find_pair(turn, words, Claim.ABSENT, 0)


def correct(turn: Turn, text: str) -> None:
    words, discs = _split_off_discs(text)
    one_player = _players(turn, words) if words and not discs else []
    if not words:
        corrections.list_results(turn)
    elif len(words) == 1 and not one_player:
        raise Refusal(Reason.UNKNOWN_PLAYER, query=words[0][:80])
    elif one_player and not _pairs_that_meet(turn, _readings(turn, words)):
        corrections.list_results(turn, one_player)
    else:
        _find_pair(turn, words, Claim.CORRECTED, discs)


def for_pair(turn: Turn, claim: Claim, one: Player, other: Player, discs: int) -> None:
    matches = meetings(turn.tournament, one, other)
    outcome = {
        Claim.ABSENT: Outcome(other, (one,)),
        Claim.BOTH_ABSENT: Outcome.nobody_came(one, other),
    }.get(claim, Outcome(one, discs=discs or None))
    done = [match for match in matches if match.result]
    unplayed = next((match for match in matches if not match.result), None)
    if claim is Claim.CORRECTED and len(done) > 1:
        turn.show(screens.which_meeting(turn.scene, done, outcome))
    elif claim is Claim.CORRECTED and done and done[0].result and outcome.repeats(done[0].result.outcome):
        results.enter(turn, done[0], outcome)  # says that it stands; correcting would wipe its disc count
    elif claim is Claim.CORRECTED:
        corrections.correct(turn, (done or matches)[0], outcome)
    elif unplayed and done and may_be_repeat(turn.tournament, one, other):
        turn.show(screens.maybe_repeat(turn.scene, done[-1], unplayed, outcome))
    else:
        results.enter(turn, unplayed or done[-1], outcome)


def _find_pair(turn: Turn, words: list[str], claim: Claim, discs: int) -> None:
    if turn.tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)
    readings = _readings(turn, words)
    if not readings:
        unknown = next((word for word in words if not _players(turn, [word])), " ".join(words))
        raise Refusal(Reason.UNKNOWN_PLAYER, query=unknown[:80])
    if len(readings) == 1 and claim is Claim.WON and _may_mean_discs(turn, words, discs, *readings[0]):
        turn.show(screens.number_or_discs(turn.scene, *readings[0], (claim, *readings[0], discs)))
        return
    if len(readings) == 1:
        for_pair(turn, claim, *readings[0], discs)
        return
    possible = _pairs_that_meet(turn, readings)
    if not 0 < len(possible) <= screens.CHOICES_SHOWN:
        turn.reply("result-too-vague")
        return
    choices = [(one, other, (claim, one, other, discs)) for one, other in possible]
    turn.show(screens.which_pair(turn.scene, choices, f"button-pair-{claim}"))


def _may_mean_discs(turn: Turn, words: list[str], discs: int, winner: Player, loser: Player) -> bool:
    """`Anna 3` may be meant as "Anna won by 3 discs", which matters unless player 3 is at her table."""
    is_name_then_count = not discs and not words[0].lstrip("#").isdecimal() and words[-1].isdecimal()
    running = turn.tournament.running_match_of(winner)
    return is_name_then_count and loser <= MAX_DISCS and running is not None and loser not in running.players


def _readings(turn: Turn, words: list[str]) -> list[tuple[Player, Player]]:
    """A name may have several words, so every way of cutting them in two is tried."""
    cuts = range(1, min(len(words), _MAX_WORDS))
    pairs = (
        pair for cut in cuts for pair in product(_players(turn, words[:cut]), _players(turn, words[cut:]))
    )
    readings = list(dict.fromkeys(pairs))
    return [(one, other) for one, other in readings if one != other] or readings[:1]


def _pairs_that_meet(turn: Turn, readings: list[tuple[Player, Player]]) -> list[tuple[Player, Player]]:
    meeting = {frozenset(match.players) for match in turn.tournament.matches()}
    return [pair for pair in readings if frozenset(pair) in meeting]


def _players(turn: Turn, words: list[str]) -> list[Player]:
    return [entry.number for entry in find_players(turn.tournament.entries.values(), " ".join(words))]


def _words(text: str) -> list[str]:
    return fold(text).replace(",", " ").split()


def _split_off_discs(text: str) -> tuple[list[str], int]:
    """0 stands for discs that were not counted."""
    words = _words(text)
    if len(words) < 3 or not words[-1].removeprefix("-").isdecimal():
        return words, 0
    if len(words[-1]) > 2 or not 1 <= int(words[-1]) <= MAX_DISCS:
        raise Refusal(Reason.BAD_DISCS, limit=MAX_DISCS)
    return words[:-1], int(words[-1])
