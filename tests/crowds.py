"""Large tournaments of every format, with 13 faculties and names as long as real ones get."""

import random
from dataclasses import replace

from scheduling.dispatcher import dispatch
from tests.tournaments import APART, REFEREE, START, with_players, with_women
from tournament.formats.plan import Format, FormatKind
from tournament.match import Outcome
from tournament.rules import draw, ending, results, tables

GROUPS = Format(9, 2)
ROUND_ROBIN = Format(1, 0, FormatKind.ROUND_ROBIN)
KNOCKOUT = Format(0, 0, FormatKind.KNOCKOUT)
DOUBLE = Format(0, 0, FormatKind.DOUBLE_ELIMINATION, second_final=True)
SWISS = Format(1, 0, FormatKind.SWISS, 5)

FACULTIES = (
    *("AF", "BIF", "DITF", "EEF", "ETHZF", "ETF", "IEVF", "MLĶF", "MTAF", "RBS"),
    *("Jūras akadēmija", "Liepājas akadēmija", "Rēzeknes akadēmija"),
)
_FIRST = ("Anna", "Kristofers Maksimiliāns", "Jānis", "Marija Elizabete", "Ģirts", "Aleksandra", "Toms")
_LAST = ("Egle", "Bērziņa-Kalniņa", "Ozols", "Vasiļjevska", "Šķēle", "Dombrovskis-Liepa")


def applied(count, faculties=FACULTIES, **values):
    tournament = with_players(count, faculties=faculties, **values)
    return tournament.with_entries(
        *(
            replace(
                entry,
                name=f"{_FIRST[n % len(_FIRST)]} {_LAST[n % len(_LAST)]}",
                faculty=faculties[n % len(faculties)] if faculties else "",
            )
            for n, entry in tournament.entries.items()
        )
    )


def drawn(format_, count, **values):
    return draw.make_draw(applied(count, **values), format_, START).tournament


def drawn_apart(format_, men, format_apart, women, **values):
    entered = with_women(applied(men + women, **APART | values), women)
    return draw.make_draw(entered, format_, START, apart={"Women": format_apart}).tournament


def played(tournament, matches=None):
    """That many matches, or all."""
    rng = random.Random(1)
    tournament = dispatch(tables.start_play(tournament).tournament, START).tournament
    while not tournament.podium and sum(m.was_played for m in tournament.matches()) != matches:
        match = rng.choice(list(tournament.running.values()))
        outcome = Outcome(rng.choice(match.players), discs=rng.randint(1, 8))
        tournament = results.enter(tournament, match, outcome, REFEREE, START).tournament
        tournament = dispatch(tournament, START).tournament
    return tournament


def ended_early(tournament, matches):
    return ending.finish_now(played(tournament, matches), START).tournament
