"""Which categories get a field of their own at the draw: by their turnout, or by an organiser's word."""

from dataclasses import dataclass

from tournament.entry import Player
from tournament.match import MAIN_FIELD
from tournament.state import Tournament

_SMALLEST_FIELD = 2


@dataclass(frozen=True, slots=True)
class CategoryTurnout:
    """A category that may play apart, as a draw would find it now."""

    category: str
    players: tuple[Player, ...]
    needed: int
    leaves_a_main_field: bool
    ruling: bool | None  # an organiser's

    @property
    def can_play_apart(self) -> bool:
        return len(self.players) >= _SMALLEST_FIELD and self.leaves_a_main_field

    @property
    def is_enough(self) -> bool:
        return len(self.players) >= self.needed

    @property
    def plays_apart(self) -> bool:
        return self.can_play_apart and (self.is_enough if self.ruling is None else self.ruling)


def category_turnouts(tournament: Tournament) -> list[CategoryTurnout]:
    """Lists them in the order of the setting. If all would play apart, the largest is the main field."""
    present, needed = tournament.present, tournament.settings.play_apart
    players = {name: tuple(entry.number for entry in present if entry.category == name) for name in needed}
    rulings, in_main_field = dict(tournament.progress.apart_rulings), len(present)
    found = {}
    for name in sorted(needed, key=lambda name: len(players[name])):
        others = in_main_field - len(players[name])
        found[name] = CategoryTurnout(
            name, players[name], needed[name], others >= _SMALLEST_FIELD, rulings.get(name)
        )
        in_main_field = others if found[name].plays_apart else in_main_field
    return [found[name] for name in needed]


def fields_to_draw(tournament: Tournament) -> dict[str, tuple[Player, ...]]:
    """Gives the players of each division, the main field's first."""
    apart = {
        turnout.category: turnout.players for turnout in category_turnouts(tournament) if turnout.plays_apart
    }
    return {MAIN_FIELD: tuple(e.number for e in tournament.present if e.category not in apart), **apart}
