"""How a command's route says in whose menus it stands, and when.

A menu has room for what suits the role and the phase. /help lists every command, and all work when typed.
"""

from dataclasses import dataclass

from storage.snapshot import Role
from tournament.progress import Phase

ROOM = {Role.ANYONE: 8, Role.REFEREE: 12, Role.ORGANISER: 12}

Phases = frozenset[Phase | None]  # None stands for "there is no tournament"

APPLYING: Phases = frozenset({Phase.APPLICATIONS})
CHECKING_IN: Phases = frozenset({Phase.CHECK_IN})
BEFORE_DRAW: Phases = APPLYING | {Phase.CLOSED} | CHECKING_IN
DRAWN: Phases = frozenset({Phase.DRAWN})
PLAYING: Phases = frozenset({Phase.PLAYING})
FINISHED: Phases = frozenset({Phase.FINISHED})
UNFINISHED: Phases = BEFORE_DRAW | DRAWN | PLAYING
BETWEEN_TOURNAMENTS: Phases = FINISHED | {Phase.CANCELLED, None}
ALWAYS: Phases = UNFINISHED | BETWEEN_TOURNAMENTS


@dataclass(frozen=True, slots=True)
class InMenu:
    """Puts a command in the menu of its own role, during these phases."""

    during: Phases
    up_to: Role = Role.ANYONE  # higher roles get it too, up to this one
    leads: bool = False  # it stands at the top
