import pytest

from scheduling.friendlies import offer_friendlies
from scheduling.simulation import Scenario, play
from tests.crowds import DOUBLE, KNOCKOUT
from tournament.formats.plan import Format, FormatKind

FORMATS = [Format(4, 2), Format(3, 1), KNOCKOUT, DOUBLE, Format(1, 4, FormatKind.SWISS, 3)]


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("seed", range(5))
def test_neither_a_table_that_is_offered_nor_a_player_who_is_told_is_ever_called_again(format_, seed):
    players, tables = set(), set()
    for _, change in play(Scenario(18, 5, format_), seed):
        for match in change.tournament.running.values():
            assert match.table not in tables
            assert players.isdisjoint(match.players)
        for event in offer_friendlies(change.tournament).events:
            players.update(event.players)
            tables.update(event.tables)
    assert players
