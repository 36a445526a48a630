"""The buttons of /draw."""

from views.actions import Action, Confirmation


class ShowDraw(Action, code="draw"): ...


class MoreTime(Action, code="more_time"):
    minutes: int
    draw_stamp: int


class DrawNow(Confirmation, code="draw_now"): ...


class AskRedraw(Action, code="ask_redraw"): ...


class AskTakeBack(Action, code="ask_take_back"): ...


class TakeDrawBack(Confirmation, code="take_back"): ...


class StartNow(Confirmation, code="start_now"): ...


class RuleOnApart(Action, code="apart"):
    mark: str  # of the category
    plays_apart: bool
