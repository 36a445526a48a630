"""The organisers' list of guests who attached a Telegram account by themselves."""

from markupsafe import Markup

from tournament.entry import Player
from tournament.state import Tournament
from views.scene import Scene
from views.screen import lines, paragraphs

ATTACHED = "attached"


def self_attached(tournament: Tournament) -> list[Player]:
    return [e.number for e in tournament.entries.values() if e.is_self_attached and e.telegram_id]


def attached(scene: Scene) -> Markup:
    players = self_attached(scene.tournament)
    names = lines(*map(scene.numbered, players))
    return paragraphs(scene.html("attached-title", count=len(players)), names, scene.html("attached-note"))
