"""The foyer screen: a read-only page for a projector, and for players without Telegram."""

from views.foyer.page import Rendered, render, render_player, render_player_list
from views.foyer.players import listed_entries

__all__ = ["Rendered", "listed_entries", "render", "render_player", "render_player_list"]
