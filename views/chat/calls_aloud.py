"""The names that someone must call aloud."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from tournament.entry import Player
from tournament.match import Match
from views.scene import Scene
from views.screen import lines

OutOfReach = Callable[[Iterable[Player]], list[Player]]


def calls_aloud(scene: Scene, matches: Iterable[Match], out_of_reach: OutOfReach) -> Markup:
    """Gives a line for each of these running matches that has a player whom the bot cannot reach."""
    return lines(
        *(
            scene.html("call-aloud", names=scene.names(players), table=match.table)
            for match in sorted(matches, key=lambda match: match.table or 0)
            if (players := out_of_reach(match.known_players))
        )
    )
