"""/result, /noshow and /correct with the players typed out. The pair names the match."""

from enum import StrEnum, auto

from markupsafe import Markup

from handlers.chat.menus import FINISHED, PLAYING, InMenu
from handlers.chat.routes import ORGANISER, REFEREE, command
from handlers.chat.turn import Turn
from handlers.results import corrections, entering, screens
from handlers.results.buttons import AmendWinner
from handlers.results.correction_screens import which_meeting
from parsing.typed_results import (
    Count,
    Pair,
    outcome_meant,
    pairs_named,
    players_named,
    split_off_count,
    words_of,
)
from tournament.entry import Player
from tournament.match import MAX_DISCS, Match, Outcome
from tournament.refusal import Reason, Refusal
from tournament.rules.results import impossible_score, may_be_repeat, meetings, ways_to_give_up
from views import actions
from views.chat.results import CHOICES_SHOWN
from views.language import typed_words
from views.refusals import refusal_words
from views.screen import lines


class TypedResult(StrEnum):
    """What is said of the first player named."""

    WON = auto()
    CORRECTED = auto()
    ABSENT = auto()
    BOTH_ABSENT = auto()


def result(turn: Turn, text: str) -> None:
    words, count = split_off_count(text)
    if not words:
        entering.ask_who_won(turn)
    elif turn.tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)
    elif len(words) == 1:
        turn.show(screens.usage(turn.scene))
    else:
        _find_pair(turn, words, TypedResult.WON, count)


def no_show(turn: Turn, text: str) -> None:
    words = words_of(text)
    if not words:
        entering.ask_who_is_absent(turn)
    elif len(words) == 1:
        turn.reply("usage-no-show")
    elif len(words) > 2 and words[-1] in typed_words("typed-both"):
        _find_pair(turn, words[:-1], TypedResult.BOTH_ABSENT, 0)
    else:
        _find_pair(turn, words, TypedResult.ABSENT, 0)


def correct(turn: Turn, text: str) -> None:
    words, count = split_off_count(text)
    one_player = [] if count else _as_one_player(turn, words)
    if not words:
        corrections.list_results(turn)
    elif len(words) == 1 and not one_player:
        raise Refusal(Reason.UNKNOWN_PLAYER, query=words[0][:80])
    elif one_player:
        corrections.list_results(turn, one_player)
    else:
        _find_pair(turn, words, TypedResult.CORRECTED, count)


def _for_pair(turn: Turn, claim: TypedResult, one: Player, other: Player, count: Count) -> None:
    matches, outcome = meetings(turn.tournament, one, other), _outcome(claim, one, other, count)
    done = [match for match in matches if match.result]
    unplayed = next((match for match in matches if not match.result), None)
    meant = (done or matches)[-1] if claim is TypedResult.CORRECTED else unplayed or done[-1]
    if outcome == Outcome(one) and turn.tournament.length_of(meant).sets > 1 and len(done) < 2:
        _ask_score(turn, claim, meant, one)
    elif not isinstance(count, int) and count in ways_to_give_up(turn.tournament, meant, other):
        refusal = refusal_words(turn.scene, impossible_score(turn.tournament.length_of(meant)))
        turn.show(screens.who_gave_up(turn.scene, meant, (one, other), count, refusal))
    elif claim is TypedResult.CORRECTED and len(done) > 1:
        turn.offer(which_meeting(turn.scene, done, outcome))
    elif (
        claim is TypedResult.CORRECTED and done and done[0].result and outcome.repeats(done[0].result.outcome)
    ):
        entering.report_same(turn, done[0])  # correcting would wipe its disc count
    elif claim is TypedResult.CORRECTED:
        corrections.correct(turn, (done or matches)[0], outcome, is_spelled_out=True)
    elif unplayed and done and may_be_repeat(turn.tournament, one, other):
        turn.offer(screens.maybe_repeat(turn.scene, done[-1], unplayed, outcome))
    else:
        entering.enter(turn, actions.Enter(unplayed or done[-1], outcome))


def _ask_score(turn: Turn, claim: TypedResult, match: Match, winner: Player) -> None:
    if claim is TypedResult.CORRECTED:
        corrections.amend_winner(turn, AmendWinner(match, winner))
    else:
        entering.won(turn, actions.Won(match, winner))


def _outcome(claim: TypedResult, one: Player, other: Player, count: Count) -> Outcome:
    no_shows = {
        TypedResult.ABSENT: Outcome(other, (one,)),
        TypedResult.BOTH_ABSENT: Outcome.nobody_came(one, other),
    }
    return no_shows.get(claim, outcome_meant(one, other, count))


def _find_pair(turn: Turn, words: list[str], claim: TypedResult, count: Count) -> None:
    if turn.tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)
    readings = pairs_named(turn.tournament.entries.values(), words)
    if not readings:
        _explain(turn, words, claim)
    elif one_player := _as_one_player(turn, words):
        only_one = turn.scene.html("result-names-one", names=turn.scene.names(one_player[:CHOICES_SHOWN]))
        _ask_which_pair(turn, readings, claim, count, lead=only_one)
    elif len(readings) > 1:
        _ask_which_pair(turn, readings, claim, count)
    elif claim is TypedResult.WON and _may_mean_discs(turn, words, count, *readings[0]):
        match = meetings(turn.tournament, *readings[0])[-1]
        turn.offer(screens.number_or_discs(turn.scene, match, *readings[0]))
    else:
        _for_pair(turn, claim, *readings[0], count)


def _explain(turn: Turn, words: list[str], claim: TypedResult) -> None:
    """Names the word that fits no player. If that is not the trouble, it shows how the command is typed."""
    unknown = next((word for word in words if not _players(turn, [word])), "")
    if unknown.lstrip("#").isdecimal() or any(map(str.isalpha, unknown)):
        raise Refusal(Reason.UNKNOWN_PLAYER, query=unknown[:80])
    if claim in (TypedResult.ABSENT, TypedResult.BOTH_ABSENT):
        turn.reply("usage-no-show")
    else:
        turn.show(screens.usage(turn.scene, "correct" if claim is TypedResult.CORRECTED else "result"))


def _ask_which_pair(
    turn: Turn, readings: list[Pair], claim: TypedResult, count: Count, lead: Markup | None = None
) -> None:
    scene, is_correction = turn.scene, claim is TypedResult.CORRECTED
    choices = [
        (pair, match)
        for pair in _pairs_that_meet(turn, readings)
        for match in _matches_meant(turn, pair, is_correction=is_correction)
    ]
    if not 0 < len(choices) <= CHOICES_SHOWN:
        turn.show(lines(lead, scene.html("result-too-vague")))
        return
    keys = [
        screens.pair_key(
            scene, f"button-pair-{claim}", pair, actions.Settle(match, _outcome(claim, *pair, count))
        )
        for pair, match in choices
    ]
    question = lines(lead, scene.html("result-or-two" if lead else "result-which-pair"))
    settled = [match for _, match in choices if is_correction or not match.result]
    turn.offer(screens.which_pair(scene, question, keys, settled))


def _matches_meant(turn: Turn, pair: Pair, *, is_correction: bool) -> list[Match]:
    matches = meetings(turn.tournament, *pair)
    return [match for match in matches if match.result] if is_correction else matches[-1:]


def _as_one_player(turn: Turn, words: list[str]) -> list[Player]:
    """Finds the players whom the words fit as one name. Two numbers are always two players."""
    are_numbers = len(words) > 1 and all(word.lstrip("#").isdecimal() for word in words)
    return [] if are_numbers else _players(turn, words)


def _may_mean_discs(turn: Turn, words: list[str], count: Count, winner: Player, loser: Player) -> bool:
    """Tells whether `Anna 3` may mean "Anna won by 3 discs": she is playing, and not against player 3."""
    is_name_then_count = not count and not words[0].lstrip("#").isdecimal() and words[-1].isdecimal()
    running = turn.tournament.running_match_of(winner)
    return is_name_then_count and loser <= MAX_DISCS and running is not None and loser not in running.players


def _pairs_that_meet(turn: Turn, readings: list[Pair]) -> list[Pair]:
    meeting = {frozenset(match.players) for match in turn.tournament.matches()}
    return [pair for pair in readings if frozenset(pair) in meeting]


def _players(turn: Turn, words: list[str]) -> list[Player]:
    return players_named(turn.tournament.entries.values(), words)


ROUTES = [
    command("result", REFEREE, result, in_groups=True, menu=InMenu(PLAYING, up_to=ORGANISER)),
    command("noshow", REFEREE, no_show, in_groups=True, menu=InMenu(PLAYING)),
    command("correct", REFEREE, correct, in_groups=True, menu=InMenu(PLAYING | FINISHED, up_to=ORGANISER)),
]
