"""Whether a category plays apart: what the draw's preview says of it, and the buttons that overrule that."""

from collections.abc import Iterator

from markupsafe import Markup

from handlers.draw.buttons import RuleOnApart
from scheduling.formats import formats_apart
from tournament.formats import RULES
from tournament.formats.plan import Format
from tournament.playing_apart import CategoryTurnout, category_turnouts
from tournament.seeds import digest
from tournament.state import Tournament
from views.chat.format_options import matches_each_words
from views.formats import format_values
from views.scene import Scene
from views.screen import Button, lines


def verdicts(scene: Scene, expected: Tournament) -> Markup:
    """Says of each category that may play apart whether it would, among the players who are `expected`."""
    formats = formats_apart(expected, scene.now)
    return lines(
        *(
            lines(
                _verdict(scene, expected, turnout),
                _format_words(scene, turnout, formats.get(turnout.category)),
            )
            for turnout in category_turnouts(expected)
        )
    )


def overruling_keys(scene: Scene, expected: Tournament) -> Iterator[list[Button]]:
    for turnout in category_turnouts(expected):
        if turnout.can_play_apart:
            key = "button-play-together" if turnout.plays_apart else "button-play-apart"
            ruling = RuleOnApart(mark_of(turnout.category), not turnout.plays_apart)
            yield [scene.button(scene.label(key, category=turnout.category), ruling)]


def mark_of(category: str) -> str:
    """Names a category in a button. Its name may be too long, and its position in the list may change."""
    return digest(category)[:8]


def _verdict(scene: Scene, expected: Tournament, turnout: CategoryTurnout) -> Markup:
    count, checked_in = len(turnout.players), sum(expected.entries[p].checked_in for p in turnout.players)
    have_come = expected.settings.check_in_opens or 0 < checked_in == count
    who = scene.label("apart-who", category=turnout.category, count=count)
    came = scene.label("apart-came" if have_come else "apart-applied", who=who, count=count)
    return scene.html("apart-verdict", came=came, verdict=_reason(turnout), needed=turnout.needed)


def _reason(turnout: CategoryTurnout) -> str:
    if turnout.players and not turnout.leaves_a_main_field:
        return "no_others"
    if turnout.ruling is not None and turnout.can_play_apart:
        return "ruled_apart" if turnout.ruling else "ruled_together"
    if turnout.ruling is not None:
        return "no_opponent"
    return "apart" if turnout.plays_apart else "too_few"


def _format_words(scene: Scene, turnout: CategoryTurnout, format_: Format | None) -> Markup | None:
    if format_ is None:
        return None
    fewest, most = RULES[format_.kind].matches_each(format_, len(turnout.players))
    matches_each = matches_each_words(scene, format_, fewest, most)
    return scene.html("apart-format", matches_each=matches_each, **format_values(format_))
