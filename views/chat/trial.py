"""A trial on the real Telegram: the offer, the invitation to the staff, and the report."""

from collections.abc import Mapping
from enum import StrEnum, auto

from markupsafe import Markup

from views import actions
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Screen, lines, paragraphs


class CallKind(StrEnum):
    SEND = auto()
    EDIT = auto()
    PIN = auto()
    DELETE = auto()
    BUTTONS = auto()
    MENUS = auto()
    PICTURE = auto()
    DOCUMENT = auto()


def confirm_trial(scene: Scene) -> Preview:
    start = scene.button_for("button-start-trial", actions.StartTrial(), "success")
    return yes_or_no(scene.html("trial-confirm"), start, scene.button_for("button-cancel", actions.Decline()))


def under_way(scene: Scene) -> Screen:
    return Screen(scene.html("trial-under-way"), [[scene.button_for("button-end-trial", actions.EndTrial())]])


def invitation(scene: Scene) -> Screen:
    return Screen(
        scene.html("trial-invitation"), [[scene.button_for("button-join-trial", actions.JoinTrial())]]
    )


def report(scene: Scene, refusals: Mapping[CallKind, str | None]) -> Markup:
    def line(kind: CallKind) -> Markup:
        what = scene.label(f"trial-call-{kind}")
        if kind not in refusals:
            return scene.html("trial-not-tried", what=what)
        why = refusals[kind]
        return (
            scene.html("trial-refused", what=what, why=why) if why else scene.html("trial-worked", what=what)
        )

    return paragraphs(lines(scene.html("trial-report"), *map(line, CallKind)), scene.html("trial-gone"))
