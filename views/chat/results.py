"""Entering a result with one thumb: the winner, then the discs."""

from collections.abc import Iterable

from markupsafe import Markup

from tournament.entry import Player
from tournament.match import DISCS, MAX_DISCS, Match, Outcome
from views.actions import Action, Argument
from views.outcomes import outcome_words, result_words
from views.scene import Scene, shorten
from views.screen import Button, Screen, in_rows, lines, paragraphs

CHOICES_SHOWN = 12

_BUTTON_NAME = 18
_FALLEN_SHOWN = 20


def player_keys(
    scene: Scene, match: Match, action: Action, *extra: Argument, with_table: bool = False
) -> list[Button]:
    """One button for each of the two players."""
    table = f"{match.table} · " if with_table else ""
    names = [shorten(scene.tournament.entries[player].name, _BUTTON_NAME) for player in match.known_players]
    if len(set(names)) == 1:
        names = [scene.numbered(player, _BUTTON_NAME) for player in match.known_players]
    return [
        scene.button(table + name, action, match, p, *extra)
        for name, p in zip(names, match.known_players, strict=True)
    ]


def running_list(scene: Scene, question_key: str, action: Action) -> Screen:
    running = [match for _, match in sorted(scene.tournament.running.items())]
    if not running:
        return Screen(scene.say("result-none-running"))
    listed = (
        scene.say("tables-row", table=match.table, what=numbered_pair(scene, match)) for match in running
    )
    keys = [player_keys(scene, match, action, with_table=True) for match in running]
    return Screen(paragraphs(scene.say(question_key), lines(*listed)), keys)


def numbered_pair(scene: Scene, match: Match) -> str:
    return " – ".join(map(scene.numbered, match.known_players))


def ask_discs(scene: Scene, match: Match, winner: Player, back: Button, *, with_penalties: bool) -> Screen:
    def key(label: str, discs: int | None) -> Button:
        outcome = Outcome(winner, discs=discs)
        if match.result:
            return scene.button(label, Action.CORRECT, match, outcome, "")
        return scene.button(label, Action.ENTER, match, outcome)

    counts = in_rows((key(str(n), n) for n in range(1, (MAX_DISCS if with_penalties else DISCS) + 1)), 4)
    again = Action.AMEND_WINNER if match.result else Action.WON
    more = [] if with_penalties else [scene.key("button-more-discs", again, match, winner, True)]
    text = scene.say(
        "result-ask-discs", stage=scene.stage(match), winner=winner, loser=match.opponent_of(winner)
    )
    return Screen(text, [*counts, [key(scene.label("button-not-counted"), None), *more], [back]])


def confirm_no_show(scene: Scene, match: Match, absent: Player, back: Button) -> Screen:
    opponent = match.opponent_of(absent)
    one, both = Outcome(opponent, (absent,)), Outcome.nobody_came(*match.known_players)
    keys = [
        [scene.key("button-no-show-confirm", Action.ENTER, match, one, style="success")],
        [scene.key("button-no-show-both", Action.ENTER, match, both), back],
    ]
    return Screen(scene.say("no-show-confirm", player=absent, opponent=opponent), keys)


def receipt(scene: Scene, key: str, match: Match) -> Screen:
    is_first_entry = match.result is not None and match.result.replaces is None
    following = scene.tournament.running.get(match.table or 0) if is_first_entry else None
    text = lines(
        scene.say(key, result=result_words(scene, match)),
        scene.say("result-table-now", table=match.table, match=following) if following else None,
    )
    more = [scene.key("button-next-result", Action.WHO_WON)] if scene.tournament.running else []
    return Screen(text, [[scene.key("button-undo", Action.UNDO, match, ""), *more]])


def taken_back(scene: Scene, match: Match, later: Button) -> Screen:
    """The table has another match by now, so the list of running ones would not offer this pair."""
    text = paragraphs(
        scene.say("result-removed", result=result_words(scene, match)), scene.say("result-who-won")
    )
    return Screen(text, [player_keys(scene, match, Action.WON), [later]])


def already_entered(scene: Scene, match: Match, proposed: Outcome | None) -> Screen:
    """With an offer to correct it, if `proposed` differs."""
    if proposed is None:
        return Screen(lines(_standing_result(scene, match), scene.say("result-same")))
    offer = scene.say("result-differs", result=outcome_words(scene, match, proposed))
    correct = scene.key("button-correct", Action.CORRECT, match, proposed, "", style="success")
    return Screen(
        paragraphs(_standing_result(scene, match), offer),
        [[correct, scene.key("button-keep", Action.NEVER_MIND)]],
    )


def maybe_repeat(scene: Scene, earlier: Match, unplayed: Match, outcome: Outcome) -> Screen:
    question = scene.say("result-maybe-repeat", result=result_words(scene, unplayed, outcome))
    label = scene.label("button-yes-stage", stage=scene.stage(unplayed))
    keys = [
        [scene.button(label, Action.ENTER, unplayed, outcome, style="success")],
        [scene.key("button-repeat", Action.NEVER_MIND)],
    ]
    return Screen(paragraphs(_standing_result(scene, earlier), question), keys)


def which_pair(
    scene: Scene, choices: Iterable[tuple[Player, Player, tuple[Argument, ...]]], label_key: str
) -> Screen:
    def tag(player: Player) -> str:
        return f"{scene.numbered(player, _BUTTON_NAME)} ({scene.tournament.entries[player].faculty})"

    keys = [
        [scene.button(scene.label(label_key, one=tag(one), other=tag(other)), Action.PAIR, *arguments)]
        for one, other, arguments in choices
    ]
    return Screen(scene.say("result-which-pair"), [*keys, [scene.key("button-cancel", Action.NEVER_MIND)]])


def number_or_discs(scene: Scene, winner: Player, loser: Player, arguments: tuple[Argument, ...]) -> Screen:
    label = scene.label("button-pair-won", one=scene.numbered(winner), other=scene.numbered(loser))
    keys = [
        [scene.button(label, Action.PAIR, *arguments, style="success")],
        [scene.key("button-running", Action.WHO_WON)],
    ]
    return Screen(scene.say("result-number-or-discs", winner=winner, loser=loser, number=loser), keys)


def which_meeting(scene: Scene, matches: list[Match], outcome: Outcome) -> Screen:
    text = lines(scene.say("correct-which-meeting"), *(result_words(scene, match) for match in matches))
    return Screen(text, [[scene.button(scene.stage(m), Action.CORRECT, m, outcome, "")] for m in matches])


def results_to_correct(scene: Scene, matches: list[Match]) -> Screen:
    if not matches:
        return Screen(scene.say("correct-none"))
    keys = [
        [scene.button(shorten(result_words(scene, m), 60), Action.AMEND, m)] for m in matches[:CHOICES_SHOWN]
    ]
    return Screen(scene.say("correct-which"), keys)


def amend(scene: Scene, match: Match) -> Screen:
    def no_show(absent: Player) -> Button:
        label = scene.label("button-absent", name=scene.numbered(absent, _BUTTON_NAME))
        return scene.button(label, Action.CORRECT, match, Outcome(match.opponent_of(absent), (absent,)), "")

    nobody = Outcome.nobody_came(*match.known_players)
    keys = [
        player_keys(scene, match, Action.AMEND_WINNER),
        *([no_show(player)] for player in match.known_players),
        [
            scene.key("button-no-show-both", Action.CORRECT, match, nobody, ""),
            scene.key("button-not-played", Action.NOT_PLAYED, match, ""),
        ],
        [scene.key("button-cancel", Action.NEVER_MIND)],
    ]
    return Screen(paragraphs(_standing_result(scene, match), scene.say("correct-ask-winner")), keys)


def what_would_fall(scene: Scene, fallen: list[Match], go_ahead: Button) -> Screen:
    listed = (
        result_words(scene, match)
        if match.result
        else scene.label("fall-running", match=match, table=match.table)
        for match in fallen[:_FALLEN_SHOWN]
    )
    text = paragraphs(
        lines(scene.say("fall-title", count=len(fallen)), *(f"• {line}" for line in listed)),
        scene.say("fall-question"),
    )
    return Screen(text, [[go_ahead, scene.key("button-cancel", Action.NEVER_MIND)]])


def _standing_result(scene: Scene, match: Match) -> Markup:
    result = result_words(scene, match)
    if match.entered is None:
        return scene.say("result-by-walkover", result=result)
    return scene.say(
        "result-already", result=result, referee=scene.signer(match.entered.by), when=match.entered.at
    )
