"""The buttons that only this feature shows."""

from views.actions import Action


class ShowSettings(Action, code="settings"): ...


class ShowMoreSettings(Action, code="more_settings"): ...


class ShowClubSettings(Action, code="club_settings"): ...


class CapPlayers(Action, code="cap"): ...


class ChangeSetting(Action, code="setting"):
    key: str


class RenameFaculty(Action, code="rename_faculty"): ...
