"""The screens for entering a result with one thumb: the winner, then the discs or the score."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from handlers.results.buttons import AmendWinner, GiveUp, WhoWon
from tournament.entry import Player
from tournament.match import DISCS, MAX_DISCS, Match, MatchKind, Outcome, Score
from tournament.rules.results import ways_to_give_up
from tournament.state import Tournament
from views import actions
from views.chat.results import (
    BUTTON_NAME,
    never_mind,
    numbered_pair,
    player_keys,
    result_keys,
    standing_result,
    state_of,
    table_keys,
    undo_key,
)
from views.outcomes import result_words, score_figures
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines, paragraphs

_TABLES_WITH_NAMES = 16  # with more, the table is asked for first: one keyboard could not hold the names


def who_won(scene: Scene) -> Screen:
    return _running_list(scene, "result-who-won", lambda match: result_keys(scene, match, with_table=True))


def usage(scene: Scene, command: str = "result") -> Markup:
    return scene.html("usage-result", command=command, unit=_unit_now(scene.tournament))


def _unit_now(tournament: Tournament) -> str:
    """Says what the match at hand is counted in, so that an example is one that the bot would take."""
    at_hand = [*tournament.running.values(), *tournament.waiting] or list(tournament.matches())[-1:]
    sets = tournament.length_of(at_hand[0]).sets if at_hand else tournament.settings.sets.first_stage
    return "discs" if sets == 1 else "sets"


def who_is_absent(scene: Scene) -> Screen:
    return _running_list(
        scene, "no-show-who", lambda match: player_keys(scene, match, actions.Absent, with_table=True)
    )


def _running_list(scene: Scene, question_key: str, keys_for: Callable[[Match], list[Button]]) -> Screen:
    running = [match for _, match in sorted(scene.tournament.running.items())]
    if not running:
        return Screen(scene.html("result-none-running", unit=_unit_now(scene.tournament)))
    listed = (
        scene.html("tables-row", table=match.table, what=numbered_pair(scene, match)) for match in running
    )
    if len(running) > _TABLES_WITH_NAMES:
        return Screen(
            paragraphs(scene.html("result-which-table"), lines(*listed)), table_keys(scene, running)
        )
    keys = [keys_for(match) for match in running]
    return Screen(paragraphs(scene.html(question_key), lines(*listed)), keys)


def ask_count(
    scene: Scene, match: Match, winner: Player | None, back: Button, *, with_penalties: bool = False
) -> Screen:
    """Asks for the score, or in a match of one set for the discs. A `winner` of None means a draw."""
    length = scene.tournament.length_of(match)
    if winner and length.sets == 1:
        return _ask_discs(scene, match, winner, back, with_penalties=with_penalties)
    enter = actions.Settle if match.result else actions.Enter
    scores = length.wins if winner else filter(None, [length.draw])
    keys = (scene.button(score_figures(score), enter(match, Outcome(winner, sets=score))) for score in scores)
    text = (
        scene.html(
            "result-ask-score", stage=scene.stage(match), winner=winner, loser=match.opponent_of(winner)
        )
        if winner
        else scene.html("result-ask-draw", match=match)
    )
    loser = match.opponent_of(winner) if winner else None
    return Screen(
        text,
        [
            *in_rows(keys, 4),
            [_gave_up_key(scene, loser, GiveUp(match, loser))] if loser else [],
            [back],
        ],
    )


def ask_score_at_giving_up(scene: Scene, match: Match, player: Player, back: Button) -> Screen:
    enter = actions.Settle if match.result else actions.Enter
    outcomes = ways_to_give_up(scene.tournament, match, player)
    keys = (scene.button(score_figures(score), enter(match, outcome)) for score, outcome in outcomes.items())
    text = scene.html(
        "result-ask-gave-up", stage=scene.stage(match), player=player, opponent=match.opponent_of(player)
    )
    return Screen(text, [*in_rows(keys, 5), [back]])


def who_gave_up(
    scene: Scene, match: Match, pair: tuple[Player, Player], score: Score, lead: Markup
) -> Screen:
    """Asks who gave up, when a typed score is that of an unfinished match."""
    scores = {pair[1]: score, pair[0]: (score[1], score[0])}
    keys = [
        [_gave_up_key(scene, p, actions.Settle(match, ways_to_give_up(scene.tournament, match, p)[stood]))]
        for p, stood in scores.items()
    ]
    return Screen(paragraphs(lead, scene.html("result-who-gave-up", score=score_figures(score))), keys)


def _gave_up_key(scene: Scene, player: Player, action: actions.Action) -> Button:
    return scene.button(scene.label("button-gave-up", who=scene.numbered(player, BUTTON_NAME)), action)


def _ask_discs(scene: Scene, match: Match, winner: Player, back: Button, *, with_penalties: bool) -> Screen:
    """Asks how many discs the loser had left. If the match has a result, the keys correct it."""
    enter, again = (actions.Settle, AmendWinner) if match.result else (actions.Enter, actions.Won)

    def key(label: str, discs: int | None) -> Button:
        return scene.button(label, enter(match, Outcome(winner, discs=discs)))

    counts = in_rows((key(str(n), n) for n in range(1, (MAX_DISCS if with_penalties else DISCS) + 1)), 4)
    more = (
        []
        if with_penalties
        else [scene.button_for("button-more-discs", again(match, winner, with_penalties=True))]
    )
    text = scene.html(
        "result-ask-discs", stage=scene.stage(match), winner=winner, loser=match.opponent_of(winner)
    )
    return Screen(text, [*counts, [key(scene.label("button-not-counted"), None), *more], [back]])


def confirm_no_show(scene: Scene, match: Match, absent: Player, back: Button) -> Preview:
    opponent = match.opponent_of(absent)
    one = scene.button_for(
        "button-no-show-confirm", actions.Settle(match, Outcome(opponent, (absent,))), "success"
    )
    both = scene.button_for(
        "button-no-show-both", actions.Settle(match, Outcome.nobody_came(*match.known_players))
    )
    text = scene.html("no-show-confirm", player=absent, opponent=opponent)
    return Preview(text, [[one], [both, back]], one, rests_on=[state_of(match)])


def confirm_result(scene: Scene, match: Match, outcome: Outcome) -> Preview:
    text = scene.html("result-confirm", result=result_words(scene, match, outcome))
    enter = scene.button_for("button-enter", actions.Settle(match, outcome), "success")
    return yes_or_no(text, enter, never_mind(scene), [state_of(match)])


def receipt(scene: Scene, key: str, match: Match, being_called: Sequence[Match] = ()) -> Screen:
    """Confirms a result, and says who has its table now, unless they are about to be named for calling."""
    is_first_entry = match.result is not None and match.result.replaces is None
    following = scene.tournament.running.get(match.table or 0) if is_first_entry else None
    text = lines(
        scene.html(key, result=result_words(scene, match)),
        scene.html("result-both-out") if match.round and match.result and not match.winner else None,
        scene.html("result-table-now", table=match.table, match=following)
        if following and following not in being_called
        else None,
    )
    more = [scene.button_for("button-next-result", WhoWon())] if scene.tournament.running else []
    return Screen(text, [[undo_key(scene, "button-undo", match), *more]])


def maybe_repeat(scene: Scene, earlier: Match, unplayed: Match, outcome: Outcome) -> Preview:
    question = scene.html("result-maybe-repeat", result=result_words(scene, unplayed, outcome))
    label = scene.label("button-yes-stage", stage=scene.stage(unplayed))
    is_new = scene.button(label, actions.Settle(unplayed, outcome), "success")
    keys = [[is_new], [never_mind(scene, "button-repeat")]]
    text = paragraphs(standing_result(scene, earlier), question)
    return Preview(text, keys, is_new, rests_on=[state_of(unplayed)])


def pair_key(scene: Scene, label_key: str, pair: tuple[Player, Player], settle: actions.Settle) -> Button:
    one, other = (
        f"{scene.numbered(p, BUTTON_NAME)} ({scene.tournament.entries[p].faculty})".removesuffix(" ()")
        for p in pair
    )
    stage = "" if settle.match.stage is MatchKind.GROUP else f" · {scene.stage(settle.match)}"
    if score := settle.outcome.sets_of(pair[0]):
        return scene.button(f"{one} {score_figures(score)} {other}{stage}", settle)
    return scene.button(scene.label(label_key, one=one, other=other) + stage, settle)


def which_pair(scene: Scene, question: Markup, keys: Sequence[Button], settled: Sequence[Match]) -> Preview:
    """Asks which pair was meant. A tap acts at once on a match among `settled`; any other asks again."""
    rows = [*([key] for key in keys), [never_mind(scene)]]
    return Preview(question, rows, rests_on=[state_of(match) for match in settled])


def number_or_discs(scene: Scene, match: Match, winner: Player, loser: Player) -> Preview:
    label = scene.label("button-pair-won", one=scene.numbered(winner), other=scene.numbered(loser))
    as_read = scene.button(label, actions.Settle(match, Outcome(winner)), "success")
    keys = [[as_read], [scene.button_for("button-running", WhoWon())]]
    text = scene.html("result-number-or-discs", winner=winner, loser=loser, number=loser)
    return Preview(text, keys, as_read, rests_on=[] if match.result else [state_of(match)])
