"""The playoff as a list of rounds, and the podium."""

from markupsafe import Markup

from tournament.entry import Player
from tournament.refusal import Reason, Refusal
from views.divisions import in_each_division
from views.outcomes import outcome_words
from views.scene import SHORT_NAME, Scene
from views.screen import lines, paragraphs
from views.tree import Fixture, Round, Side, SideState, rounds_of

MEDALS = ("🥇", "🥈", "🥉")


def bracket(scene: Scene) -> Markup:
    """Shows the bracket of each field that has one."""
    if not scene.tournament.playoffs:
        raise Refusal(Reason.NO_PLAYOFF if scene.tournament.draw else Reason.NOT_DRAWN)
    return in_each_division(scene, one_bracket)


def one_bracket(scene: Scene) -> Markup | None:
    if (playoff := scene.tournament.playoff) is None:
        return None
    rounds = (_round(scene, round_) for round_ in rounds_of(playoff))
    return paragraphs(scene.html("bracket-title"), *rounds, podium_lines(scene))


def podiums(scene: Scene) -> Markup:
    """Lists the winners of each field that has them."""
    return in_each_division(scene, podium_lines)


def podium_lines(scene: Scene) -> Markup | None:
    podium = scene.tournament.podium
    return podium and lines(
        *(
            f"{medal} {_winner(scene, player) if player else scene.label('podium-empty')}"
            for medal, player in zip(MEDALS, podium, strict=True)
        )
    )


def _winner(scene: Scene, player: Player) -> str:
    """Names a winner with their faculty, which the name of a namesake has in it already."""
    has_namesake = scene.tournament.entries[player].name in scene.tournament.shared_names
    return scene.name(player) if has_namesake else scene.with_faculty(scene.name(player), player)


def _round(scene: Scene, round_: Round) -> Markup:
    title = Markup("<i>{}</i>").format(scene.stage(round_.fixtures[0].match))
    return lines(title, *(f"{fixture.number}. {_fixture(scene, fixture)}" for fixture in round_.fixtures))


def _fixture(scene: Scene, fixture: Fixture) -> str:
    match = fixture.match
    if match.result:
        return outcome_words(scene, match)
    table = f" · {scene.label('table', table=match.table)}" if match.call else ""
    return " – ".join(_side(scene, side) for side in fixture.sides) + table


def _side(scene: Scene, side: Side) -> str:
    if side.fate is not SideState.UNKNOWN:
        return scene.name(side.player, SHORT_NAME) if side.player else scene.label("bracket-nobody")
    if side.seat:
        return scene.label("bracket-seat", group=side.seat.group, place=side.seat.place)
    key = "bracket-winner-of" if side.winner_of else "bracket-loser-of"
    return scene.label(key, number=side.winner_of or side.loser_of)
