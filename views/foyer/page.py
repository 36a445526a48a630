"""A scene as HTML."""

from dataclasses import dataclass

from views.scene import Scene


@dataclass(frozen=True, slots=True)
class Rendered:
    page: str
    body: str  # the part that an open page replaces


def render(scene: Scene) -> Rendered:
    return Rendered("<!doctype html>", scene.time(scene.now))
