"""What happened to a club's regulars and seasons. Like all events, these name people by number only."""

from tournament.club.regular import RegularId
from tournament.events import Event


class RegularEvent(Event):
    regular: RegularId


class RegularRenamed(RegularEvent): ...


class RegularsMerged(RegularEvent): ...


class RegularRemoved(RegularEvent): ...


class RegularRestored(RegularEvent): ...


class RegularErased(RegularEvent): ...


class StageCounted(Event):
    """The current tournament's final places have gone into its season."""

    is_correction: bool


class StageEvent(Event):
    title: str


class StageAdded(StageEvent): ...


class StageReplaced(StageEvent): ...


class StageLeftOut(StageEvent): ...


class StageCountedAgain(StageEvent): ...


class PlaceAmended(StageEvent):
    regular: RegularId
    old: int  # 0 for no place
    new: int
    others_moved: int  # how many
