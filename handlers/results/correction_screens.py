"""The screens for putting a result right."""

from markupsafe import Markup

from handlers.results.buttons import AmendWinner, NotPlayed, StillPlaying
from handlers.results.screens import ask_count
from tournament.change import Change
from tournament.entry import Player
from tournament.match import Match, Outcome
from tournament.rules.calls import in_the_way
from views import actions
from views.boards.desk import back_to_desk
from views.chat.ending import no_more_calls_note
from views.chat.results import (
    BUTTON_NAME,
    CHOICES_SHOWN,
    latest_first,
    never_mind,
    player_keys,
    result_keys,
    standing_result,
    state_of,
    with_fallen,
)
from views.outcomes import outcome_words, result_words
from views.preview import Preview, yes_or_no
from views.scene import Scene, shorten
from views.screen import Button, Screen, lines, paragraphs


def results_to_correct(scene: Scene, matches: list[Match]) -> Screen:
    if not matches:
        return Screen(scene.html("correct-none"))
    keys = [
        [scene.button(shorten(result_words(scene, m), 60), actions.Amend(m))] for m in matches[:CHOICES_SHOWN]
    ]
    return Screen(scene.html("correct-which"), keys)


def which_meeting(scene: Scene, matches: list[Match], outcome: Outcome) -> Preview:
    text = lines(scene.html("correct-which-meeting"), *(result_words(scene, match) for match in matches))
    keys = [[scene.button(scene.stage(match), actions.Settle(match, outcome))] for match in matches]
    return Preview(text, keys, rests_on=[state_of(match) for match in matches])


def amend(scene: Scene, match: Match) -> Preview:
    def no_show(absent: Player) -> Button:
        label = scene.label("button-absent", name=scene.numbered(absent, BUTTON_NAME))
        return scene.button(label, actions.Settle(match, Outcome(match.opponent_of(absent), (absent,))))

    draw = scene.tournament.length_of(match).draw
    keys = [
        player_keys(scene, match, AmendWinner),
        [scene.button_for("button-draw", actions.Settle(match, Outcome(None, sets=draw)))] if draw else [],
        *([no_show(player)] for player in match.known_players),
        [
            scene.button_for(
                "button-no-show-both", actions.Settle(match, Outcome.nobody_came(*match.known_players))
            ),
            scene.button_for("button-not-played", NotPlayed(match)),
        ],
        [never_mind(scene)],
    ]
    text = paragraphs(standing_result(scene, match), scene.html("correct-ask-winner"))
    return Preview(text, keys, rests_on=[state_of(match)])


def amend_count(scene: Scene, match: Match, winner: Player, *, with_penalties: bool) -> Preview:
    back = scene.button_for("button-back", actions.Amend(match))
    keypad = ask_count(scene, match, winner, back, with_penalties=with_penalties)
    return Preview(keypad.text, keypad.buttons, rests_on=[state_of(match)])


def confirm_correction(scene: Scene, match: Match, outcome: Outcome) -> Preview:
    question = scene.html("result-differs", result=outcome_words(scene, match, outcome))
    correct = scene.button_for("button-correct", actions.Settle(match, outcome), "success")
    text = paragraphs(standing_result(scene, match), question)
    return yes_or_no(text, correct, never_mind(scene, "button-keep"), [state_of(match)])


def leaves_no_show(change: Change, match: Match) -> bool:
    """Whether a match that was played becomes a walkover, since a player has left after it."""
    after = change.tournament.find_match(match.id)
    return bool(match.was_played and after and after.result and not after.entered)


def confirm_taking_back(scene: Scene, match: Match, action: actions.Confirmation, change: Change) -> Preview:
    warnings = [scene.html("result-would-be-no-show")] if leaves_no_show(change, match) else []
    text = lines(scene.html("result-take-back", result=result_words(scene, match)), *warnings)
    go_ahead = scene.button_for("button-go-ahead", action, "success")
    preview = yes_or_no(text, go_ahead, never_mind(scene), [state_of(match), *warnings])
    return with_fallen(scene, preview, change)


def back_on_table(scene: Scene, undone: Match) -> Screen:
    text = scene.html("result-back-on-table", result=result_words(scene, undone), table=undone.table)
    return Screen(text, [result_keys(scene, undone)])


def removed(scene: Scene, undone: Match) -> Markup:
    """Says what has become of a match whose result was taken back."""
    match = scene.tournament.find_match(undone.id)
    if match and match.result:
        key = "result-restored" if match.entered else "result-left-to-walkover"
        return scene.html(key, result=result_words(scene, match))
    if scene.tournament.is_over or (match and match.is_dropped):
        return scene.html("result-removed-dropped", result=result_words(scene, undone))
    return lines(scene.html("result-removed", result=result_words(scene, undone)), no_more_calls_note(scene))


def taken_back(scene: Scene, undone: Match, later: Button) -> Screen:
    """Reports an undo, and offers to enter this pair's result anew.

    Their table may have another match by now, so the list of running matches would not offer them.
    """
    text = paragraphs(removed(scene, undone), scene.html("result-who-won"))
    still_playing = []
    if undone.call and undone.table in scene.tournament.open_tables:
        label = scene.label("button-still-playing", table=undone.table)
        still_playing = [scene.button(label, StillPlaying(undone, undone.call.table))]
    return Screen(text, [result_keys(scene, undone), still_playing, [later]])


def confirm_reseating(scene: Scene, match: Match, table: int) -> Preview:
    displaced = (
        scene.html("reseat-displaces", match=other) for other in in_the_way(scene.tournament, match, table)
    )
    text = lines(scene.html("reseat-confirm", match=match, table=table), *displaced)
    go_ahead = scene.button_for("button-go-ahead", StillPlaying(match, table), "success")
    return yes_or_no(text, go_ahead, never_mind(scene))


def results_page(scene: Scene, start: int) -> Screen:
    matches, end = latest_first(scene.tournament), start + CHOICES_SHOWN
    keys = [[scene.button(shorten(result_words(scene, m), 60), actions.Amend(m))] for m in matches[start:end]]
    newer = (
        [scene.button_for("button-newer", actions.ShowResults(max(0, start - CHOICES_SHOWN)))]
        if start
        else []
    )
    older = [scene.button_for("button-older", actions.ShowResults(end))] if len(matches) > end else []
    text = scene.html("desk-which-result" if matches else "correct-none")
    return Screen(text, [*keys, [*newer, *older], [back_to_desk(scene)]])
