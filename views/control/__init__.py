"""The control page, which the organiser opens on the bot's own computer."""

from views.control.page import Occasion, render, render_token_form
from views.control.status import Finding, Message, Phones, Running

__all__ = ["Finding", "Message", "Occasion", "Phones", "Running", "render", "render_token_form"]
