"""Everyone plays everyone, and the table gives the places: one group with no playoff."""

from tournament.formats.groups import Groups, group_stages
from tournament.formats.plan import Draw, Format, FormatKind
from tournament.seeds import Seeds
from tournament.settings import FormatSettings, Settings
from tournament.stages.group import MAX_GROUP_SIZE
from tournament.stages.section import Stage

ROUND_ROBIN = Format(1, 0, FormatKind.ROUND_ROBIN)


class RoundRobin(Groups):
    scores_by_round = False
    may_strike_leavers = True

    def fit(self, wanted: Format, players: int) -> Format:
        return self.planned(FormatSettings(), players)[0]

    def planned(self, asked: FormatSettings, players: int) -> list[Format]:
        """Falls back on the regulation's format when the players are too many for one group."""
        return [ROUND_ROBIN] if players <= MAX_GROUP_SIZE else Groups().planned(FormatSettings(), players)

    def alternatives(self, chosen: Format, asked: FormatSettings, players: int) -> list[Format]:
        return []

    def numbers(self, format_: Format) -> dict[str, int]:
        return {}

    def stages(self, draw: Draw, settings: Settings, seeds: Seeds) -> list[Stage]:
        return [*group_stages(draw, settings, seeds)]
