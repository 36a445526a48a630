"""The regulation's format (8.3): groups, and then a playoff."""

from tournament.formats.plan import Draw, Format
from tournament.seeds import Seeds
from tournament.settings import Settings
from tournament.stages.bracket import bracket_for
from tournament.stages.group import GroupStage
from tournament.stages.playoff import PlayoffStage
from tournament.stages.section import Stage
from tournament.stages.workload import rounds_ahead


def stages_of(draw: Draw, settings: Settings, seeds: Seeds) -> list[Stage]:
    format_, plays_deciders = draw.format, settings.tie_break == "deciders"
    groups = [
        GroupStage(name, members, rounds_ahead_of(format_, index), format_.groups == 1, plays_deciders, seeds)
        for index, (name, members) in enumerate(draw.members().items())
    ]
    return [*groups, PlayoffStage(bracket_for(format_.groups, format_.advance), draw.order)]


def rounds_ahead_of(format_: Format, group_index: int) -> tuple[int, ...]:
    """Counted without building the bracket, so that dozens of formats can be weighed at once."""
    qualifiers = format_.groups * format_.advance
    return tuple(rounds_ahead(qualifiers, seed) for seed in range(group_index, qualifiers, format_.groups))
