"""Entries that may be one person's, and merging them."""

from markupsafe import Markup

from tournament.entry import Entry, Player
from tournament.identity import likely_duplicates
from views import actions
from views.chat.application import details_lines
from views.chat.results import never_mind
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Button, Screen, lines, paragraphs

_PAIRS_SHOWN = 5


def warning(scene: Scene) -> tuple[Markup, list[list[Button]]]:
    """The likely doubles, each with a way to merge it. Both are empty if there are none."""
    pairs = likely_duplicates(scene.tournament.entries.values())
    shown = pairs[:_PAIRS_SHOWN]
    listed = (f"• {_described(scene, one)} – {_described(scene, other)}" for one, other in shown)
    text = lines(scene.html("doubles-title", count=len(pairs)), *listed) if pairs else Markup()
    return text, [[_merge_key(scene, one.number, other.number)] for one, other in shown]


def namesake_news(scene: Scene, player: Player, other: Player) -> Screen:
    one, two = (_described(scene, scene.tournament.entries[number]) for number in (other, player))
    keys = [] if scene.tournament.draw else [_merge_key(scene, other, player)]
    return Screen(scene.html("doubles-namesakes", one=one, other=two), [keys])


def confirm_merge(scene: Scene, tap: actions.Merge, merged: Entry) -> Preview:
    one, other = (scene.tournament.entries[player] for player in (tap.one, tap.other))
    text = paragraphs(
        scene.html(
            "merge-confirm", one=_described(scene, one), other=_described(scene, other), number=merged.number
        ),
        details_lines(scene, merged.details),
        scene.html("merge-two-accounts") if one.telegram_id and other.telegram_id else None,
    )
    return yes_or_no(text, scene.button_for("button-merge-confirm", tap, "danger"), never_mind(scene))


def _described(scene: Scene, entry: Entry) -> str:
    facts = ", ".join(filter(None, (entry.faculty, scene.as_text(entry.student_id or ""), entry.category)))
    return f"{scene.numbered(entry.number, 80)} ({facts})" if facts else scene.numbered(entry.number, 80)


def _merge_key(scene: Scene, one: Player, other: Player) -> Button:
    return scene.button(
        scene.label("button-merge", one=f"#{one}", other=f"#{other}"), actions.Merge(one, other)
    )
