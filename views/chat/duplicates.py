"""Entries that may be one person's, each pair with a button that merges it."""

from markupsafe import Markup

from tournament.club.regulars import where_entries_met
from tournament.entry import Entry, Player
from tournament.row_matching import unsettled_duplicates
from views import actions
from views.chat.details import beside_name
from views.scene import Scene
from views.screen import Button, lines

_PAIRS_SHOWN = 5


def warning(scene: Scene) -> tuple[Markup, list[list[Button]]]:
    """Lists the likely duplicates, with a button to merge each pair. Both are empty if there are none."""
    pairs = [
        (one, other)
        for one, other in unsettled_duplicates(scene.tournament)
        if not where_entries_met(scene.club, scene.tournament, one.number, other.number)
    ]
    shown = pairs[:_PAIRS_SHOWN]
    listed = (f"• {described(scene, one)} – {described(scene, other)}" for one, other in shown)
    text = lines(scene.html("doubles-title", count=len(pairs)), *listed) if pairs else Markup()
    return text, [[merge_key(scene, one.number, other.number)] for one, other in shown]


def described(scene: Scene, entry: Entry) -> str:
    facts = ", ".join(beside_name(scene, entry).values())
    return f"{scene.numbered(entry.number, 80)} ({facts})" if facts else scene.numbered(entry.number, 80)


def merge_key(scene: Scene, one: Player, other: Player) -> Button:
    return scene.button(
        scene.label("button-merge", one=f"#{one}", other=f"#{other}"), actions.Merge(one, other)
    )
