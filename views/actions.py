"""The buttons that several features show. A view builds one of these values, and a handler receives it.

A button that one feature alone shows is declared with that feature. Each `code`, and the order of the
fields, is written into buttons that stay in chats for years. So neither may change, while the names of
classes and fields may.
"""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

from tournament.details import Detail
from tournament.entry import Player
from tournament.formats.plan import FormatKind
from tournament.match import Match, Outcome, PersonId


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Action:
    """What a button asks for. Each subclass is a frozen dataclass."""

    code: ClassVar[str]
    is_sealed: ClassVar[bool]  # works only in the tournament that it was made for

    def __init_subclass__(cls, code: str = "", is_sealed: bool = True) -> None:
        dataclass(frozen=True)(cls)
        cls.code, cls.is_sealed = code, is_sealed


class Confirmation(Action):
    """Takes effect only as the answer to a preview that still holds. Any other tap shows that preview."""


# Anyone


class Answer(Action, code="answer", is_sealed=False):
    mark: str  # names one option of one question


class Decline(Action, code="decline"): ...


class GoOnIn(Action, code="go_on_in", is_sealed=False):
    """Shows the welcome, or the open form, again in this language."""

    language: str


class ShowSeeds(Action, code="seeds"): ...


class Follow(Action, code="follow", is_sealed=False):
    """Asks to hear of the next tournament, or takes that back."""

    wanted: bool


# Players


class Apply(Action, code="apply"): ...


class ClaimEntry(Action, code="claim"): ...


class ShowMyDetails(Action, code="edit"): ...


class AskToLeave(Action, code="ask_to_leave"): ...


class Stay(Action, code="stay"): ...


class StepOut(Action, code="step_out"): ...


class StepOutOf(Action, code="step_out_of"):
    """Asks for a break in answer to the call to this match."""

    match: Match


class ComeBack(Action, code="come_back"): ...


class IWon(Action, code="i_won"):
    match: Match
    with_penalties: bool = False


class WeDrew(Action, code="we_drew"):
    match: Match


class ConfirmProposal(Action, code="agree"):
    match: Match
    outcome: Outcome


class DeclineProposal(Action, code="disagree"):
    match: Match
    outcome: Outcome


class ILost(Action, code="i_lost"):
    match: Match
    with_penalties: bool = False


# Referees: results


class NeverMind(Action, code="never_mind"): ...


class Won(Action, code="won"):
    match: Match
    winner: Player
    with_penalties: bool = False


class Drew(Action, code="drew"):
    match: Match


class Enter(Action, code="enter"):
    """Enters a match's first result. It never replaces one."""

    match: Match
    outcome: Outcome


class Settle(Confirmation, code="settle"):
    """Gives a match this outcome, as its first result or as a correction."""

    match: Match
    outcome: Outcome


class Absent(Action, code="absent"):
    match: Match
    player: Player


class Uphold(Action, code="uphold"):
    match: Match
    outcome: Outcome


class ShowResults(Action, code="results"):
    start: int = 0


class Amend(Action, code="amend"):
    match: Match


class Undo(Action, code="undo"):
    match: Match
    outcome: Outcome  # the one that is taken back


class UndoAnyway(Confirmation, code="undo_anyway"):
    match: Match


# Referees: the desk


class OpenDesk(Action, code="desk"): ...


class ShowMatch(Action, code="match"):
    match: Match


class CallNow(Action, code="call_now"):
    match: Match


class PrintOrderOfPlay(Action, code="print"): ...


class ShowTables(Action, code="tables"): ...


class SwitchTable(Action, code="table"):
    table: int
    opens: bool


class Pause(Action, code="pause"): ...


class Resume(Action, code="resume"): ...


class ShowLog(Action, code="log"):
    start: int = 0


# Referees: players


class ShowMissing(Action, code="missing"):
    start: int = 0


class CheckIn(Action, code="check_in"):
    player: Player


class UndoCheckIn(Action, code="undo_check_in"):
    player: Player


class AddPlayer(Action, code="add"): ...


class ShowRoster(Action, code="roster"):
    start: int = 0


class ShowRegulars(Action, code="regulars"): ...


class MarkPaid(Action, code="paid"):
    player: Player
    has_paid: bool


class Search(Action, code="search"): ...


class Withdraw(Confirmation, code="withdraw"):
    player: Player


class KeepPlayer(Confirmation, code="keep"):
    player: Player


class Reinstate(Confirmation, code="reinstate"):
    player: Player


class Disqualify(Confirmation, code="disqualify"):
    player: Player


class TakeDisqualificationBack(Confirmation, code="requalify"):
    player: Player


class StrikeResults(Confirmation, code="strike"):
    player: Player


class RestoreResults(Confirmation, code="unstrike"):
    player: Player


class MergeWith(Action, code="merge_with"):
    player: Player


class Merge(Confirmation, code="merge"):
    one: Player
    other: Player


class FillIn(Action, code="fill_in"):
    detail: Detail


class Unlink(Confirmation, code="unlink"):
    player: Player


class GuestLink(Action, code="guest_link"):
    player: Player


# Organisers


class EditPlayer(Action, code="edit_player"):
    player: Player
    detail: Detail


class Reject(Action, code="reject"):
    player: Player


class CallOff(Confirmation, code="call_off"): ...


class Dismiss(Confirmation, code="dismiss"):
    person: PersonId


class PickFormat(Action, code="format"):
    groups: int
    advance: int
    kind: FormatKind = FormatKind.GROUPS
    rounds: int = 0


class FinishNow(Confirmation, code="finish"): ...


class ListEarlier(Action, code="earlier"):
    before: int  # a tournament's number
    for_diplomas: bool


class OpenEarlier(Action, code="open_earlier"):
    number: int


class StartTrial(Confirmation, code="trial"): ...
