"""/rules: the game and the house rules (7.2, 10.2), found by topic, clause number or word."""

from views.rules.screens import rules_screen
from views.rules.topics import TOPICS

__all__ = ["TOPICS", "rules_screen"]
