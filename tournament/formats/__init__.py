"""The formats that a tournament can be played in. Each is one file of rules, listed here."""

from tournament.formats.double_elimination import DoubleElimination
from tournament.formats.groups import Groups
from tournament.formats.knockout import Knockout
from tournament.formats.plan import Format, FormatKind
from tournament.formats.round_robin import ROUND_ROBIN, RoundRobin
from tournament.formats.rules import FormatRules
from tournament.formats.swiss import Swiss
from tournament.settings import FormatSettings

RULES: dict[FormatKind, FormatRules] = {
    FormatKind.GROUPS: Groups(),
    FormatKind.ROUND_ROBIN: RoundRobin(),
    FormatKind.KNOCKOUT: Knockout(),
    FormatKind.SWISS: Swiss(),
    FormatKind.DOUBLE_ELIMINATION: DoubleElimination(),
}

CLUB_ROUND_ROBIN = 18  # players at most; clubs play Swiss rounds above that


def fit_format(wanted: Format, players: int) -> Format:
    return RULES[wanted.kind].fit(wanted, players)


def planned_formats(asked: FormatSettings, players: int) -> list[Format]:
    """Lists the formats that these settings allow: the usual one first, then the quicker ones."""
    if asked.kind != "by_turnout":
        return RULES[FormatKind(asked.kind)].planned(asked, players)
    swiss = RULES[FormatKind.SWISS].planned(asked, players)
    return [ROUND_ROBIN, *swiss] if players <= CLUB_ROUND_ROBIN else swiss


def asked_of_field_apart(asked: FormatSettings, players: int) -> FormatSettings:
    """Leaves out the number of groups, which was chosen for the main field's turnout.

    A Swiss with enough rounds for everyone to meet is better played as a round robin, with no byes.
    """
    is_plain_swiss = asked.kind == "swiss" and not asked.playoff
    all_meet = is_plain_swiss and planned_formats(asked, players)[0].rounds >= players - 1
    return asked.model_copy(update={"groups": None, "kind": "by_turnout" if all_meet else asked.kind})


def numbers_of(format_: Format) -> dict[str, str | int]:
    """Describes the format with the keys that the settings and the export use."""
    return {"kind": format_.kind.value, **RULES[format_.kind].numbers(format_)}


def is_as_asked(format_: Format, asked: FormatSettings) -> bool:
    """Organisers who left the format alone asked for nothing, so any suits them."""
    return asked == FormatSettings() or all(
        getattr(asked, name) in (used, None, "by_turnout") for name, used in numbers_of(format_).items()
    )
