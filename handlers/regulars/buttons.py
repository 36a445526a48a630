"""The buttons of /regulars. A field `who` holds `views.chat.regulars.reference_to` a regular."""

from enum import StrEnum, auto

from views.actions import Action, Confirmation


class Purpose(StrEnum):
    """What a tap on a name in the list does."""

    ARRIVALS = auto()
    FEE = auto()
    EDITING = auto()


class ListRegulars(Action, code="regulars_for"):
    purpose: Purpose
    page: int = 0


class EnterRegular(Action, code="arrived"):
    who: str


class TakeOutRegular(Action, code="not_here"):
    who: str


class EnterLastTime(Action, code="last_time"): ...


class JoinRegularLate(Confirmation, code="arrived_late"):
    who: str
    has_paid: bool = False


class MarkRegularPaid(Action, code="pays"):
    who: str
    has_paid: bool


class ShowRegular(Action, code="regular"):
    who: str


class RenameRegular(Action, code="rename_regular"):
    who: str


class MergeRegularWith(Action, code="same_as"):
    who: str
    page: int = 0


class MergeRegulars(Confirmation, code="same"):
    kept: str
    given_up: str


class KeepOnList(Action, code="keep_on_list"):
    who: str
    is_listed: bool


class EraseRegular(Confirmation, code="erase_regular"):
    who: str
