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
    start = scene.key("button-start-trial", actions.StartTrial(), "success")
    return yes_or_no(scene.say("trial-confirm"), start, scene.key("button-cancel", actions.Decline()))


def under_way(scene: Scene) -> Screen:
    return Screen(scene.say("trial-under-way"), [[scene.key("button-end-trial", actions.EndTrial())]])


def invitation(scene: Scene) -> Screen:
    return Screen(scene.say("trial-invitation"), [[scene.key("button-join-trial", actions.JoinTrial())]])


def report(scene: Scene, refusals: Mapping[CallKind, str | None]) -> Markup:
    def line(kind: CallKind) -> Markup:
        what = scene.label(f"trial-call-{kind}")
        if kind not in refusals:
            return scene.say("trial-not-tried", what=what)
        why = refusals[kind]
        return scene.say("trial-refused", what=what, why=why) if why else scene.say("trial-worked", what=what)

    return paragraphs(lines(scene.say("trial-report"), *map(line, CallKind)), scene.say("trial-gone"))
