"""The foyer screen: a read-only page for a projector, and for players without Telegram."""

from views.foyer.files import assets
from views.foyer.page import render

__all__ = ["assets", "render"]
