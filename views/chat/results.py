"""What several features show of a result: its first buttons, who entered it, and what would fall with it."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from tournament.change import Change
from tournament.entry import Player
from tournament.match import Match
from tournament.rules.ending import finish_if_awaited
from tournament.state import Tournament
from views import actions
from views.button_data import match_reference
from views.outcomes import result_words
from views.preview import Preview, yes_or_no
from views.scene import Scene, shorten
from views.screen import Button, in_rows, lines, paragraphs

CHOICES_SHOWN = 12
TABLES_WITH_NAMES = 12  # with more, the players get no buttons: the keyboard would outgrow a phone
BUTTON_NAME = 18

ActionFor = Callable[[Match, Player], actions.Action]

_FALLEN_SHOWN = 20


def state_of(match: Match) -> str:
    """Sums up a match's players and result. A question about it lapses when this changes."""
    return f"{match_reference(match)} {match.result}"


def player_keys(
    scene: Scene, match: Match, action_for: ActionFor, *, with_table: bool = False
) -> list[Button]:
    """Makes a button for each of the two players, with numbers if their names would read the same."""
    table = f"{match.table} · " if with_table else ""
    names = [shorten(scene.tournament.entries[player].name, BUTTON_NAME) for player in match.known_players]
    if len(set(names)) == 1:
        names = [scene.numbered(player, BUTTON_NAME) for player in match.known_players]
    return [
        scene.button(table + name, action_for(match, player))
        for name, player in zip(names, match.known_players, strict=True)
    ]


def result_keys(scene: Scene, match: Match, *, with_table: bool = False) -> list[Button]:
    """Makes the buttons for the first tap of a result: who won, or that it was a draw."""
    draw = (
        [scene.button_for("button-draw", actions.Drew(match))]
        if scene.tournament.length_of(match).draw
        else []
    )
    return [*player_keys(scene, match, actions.Won, with_table=with_table), *draw]


def table_keys(scene: Scene, running: list[Match]) -> list[list[Button]]:
    """Makes one small button for each table, which opens its match."""
    return in_rows((scene.button(f"{match.table} ⋯", actions.ShowMatch(match)) for match in running), 4)


def numbered_pair(scene: Scene, match: Match) -> str:
    return " – ".join(map(scene.numbered, match.known_players))


def undo_key(scene: Scene, label_key: str, match: Match) -> Button:
    assert match.result
    return scene.button_for(label_key, actions.Undo(match, match.result.outcome))


def never_mind(scene: Scene, label_key: str = "button-cancel") -> Button:
    return scene.button_for(label_key, actions.NeverMind())


def standing_result(scene: Scene, match: Match) -> Markup:
    result = result_words(scene, match)
    if match.entered is None:
        return scene.html("result-by-walkover", result=result)
    return scene.html(
        "result-already", result=result, referee=scene.signer(match.entered.by), when=match.entered.at
    )


def ruling_keys(scene: Scene, match: Match, correct_label: str) -> list[Button]:
    assert match.result
    uphold = scene.button_for("button-uphold", actions.Uphold(match, match.result.outcome))
    return [scene.button(correct_label, actions.Amend(match)), uphold]


def with_fallen(scene: Scene, preview: Preview, change: Change) -> Preview:
    """Adds the later matches that the change would void, and says if it brings an awaited end."""
    fallen, ends = change.fallen, finish_if_awaited(change.tournament, scene.now).events
    if not (fallen or ends):
        return preview
    assert preview.yes
    text = paragraphs(
        preview.text, scene.html("fall-ends-tournament") if ends else None, _what_falls(scene, fallen)
    )
    go_ahead = Button(scene.label("button-go-ahead"), preview.yes.data, style="danger")
    return yes_or_no(text, go_ahead, never_mind(scene), [text, *map(state_of, fallen)])


def _what_falls(scene: Scene, fallen: Sequence[Match]) -> Markup | None:
    if not fallen:
        return None
    is_cut_short = scene.tournament.progress.ended_early or scene.tournament.is_ending
    for_good = scene.html("fall-for-good") if any(match.result for match in fallen) else None
    listed = (_fallen_words(scene, match) for match in fallen[:_FALLEN_SHOWN])
    return paragraphs(
        lines(scene.html("fall-title", count=len(fallen)), *(f"• {line}" for line in listed)),
        scene.html("fall-question-ended") if is_cut_short else lines(for_good, scene.html("fall-question")),
    )


def _fallen_words(scene: Scene, match: Match) -> str:
    """Names a match that would fall. A no-show's usual words, "Anna wins", would read as what follows."""
    if match.result is None:
        return scene.label("fall-running", match=match, table=match.table)
    return result_words(scene, match) if match.was_played else scene.label("fall-no-show", match=match)


def latest_first(tournament: Tournament) -> list[Match]:
    """Lists the matches whose result somebody entered, the latest first."""
    signed = [(match.entered.serial, match) for match in tournament.matches() if match.entered]
    return [match for _, match in sorted(signed, key=lambda pair: -pair[0])]
