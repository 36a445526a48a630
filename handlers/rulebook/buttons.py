"""The buttons that only this feature shows."""

from views.actions import Action


class ShowRules(Action, code="rules", is_sealed=False):
    topic: str = ""
