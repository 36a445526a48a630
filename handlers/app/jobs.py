"""What an outbox row can ask the sender to do."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from handlers.app.notice import Subject
from tournament.entry import Player
from tournament.match import MatchId
from tournament.settings import Language
from views.documents import DocumentKind
from views.screen import Screen


@dataclass(frozen=True, slots=True)
class Send:
    screen: Screen
    is_silent: bool = False
    topic: int | None = None
    subject: Subject | None = None
    is_call: bool = False  # if it cannot be delivered, referees must call the player aloud
    stops_table: int | None = None  # likewise, they must tell the player to stop playing there
    announcement: int | None = None
    is_question: bool = False  # then `message_cleanup` learns which message it became
    kind: Literal["send"] = "send"


@dataclass(frozen=True, slots=True)
class CallAloud:
    """Asks a referee to call these matches' players. It is worded when it is sent, so never stale."""

    matches: tuple[MatchId, ...]
    is_silent: bool = False
    kind: Literal["call_aloud"] = "call_aloud"


@dataclass(frozen=True, slots=True)
class Edit:
    message_id: int
    screen: Screen
    topic: int | None = None  # where it is sent anew if the message is gone
    is_only_in_place: bool = False  # then it is not
    kind: Literal["edit"] = "edit"


@dataclass(frozen=True, slots=True)
class AnswerPress:
    query_id: str
    text: str | None = None
    is_alert: bool = False
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class RefreshBoard:
    name: str
    kind: Literal["board"] = "board"


@dataclass(frozen=True, slots=True)
class PinBoard:
    name: str
    kind: Literal["pin"] = "pin"


@dataclass(frozen=True, slots=True)
class RedrawPastBoards:
    kind: Literal["past_boards"] = "past_boards"


@dataclass(frozen=True, slots=True)
class Retire:
    """A board's message that is no longer kept current."""

    message_id: int
    should_delete: bool
    kind: Literal["retire"] = "retire"


@dataclass(frozen=True, slots=True)
class TakeButtonsOff:
    """Takes the buttons off a message. It is tried once; queue it with `Priority.TIDY`."""

    message_id: int
    kind: Literal["buttons_off"] = "buttons_off"


@dataclass(frozen=True, slots=True)
class RemoveStrayBoards:
    """Removes pinned boards that the database does not know, as after a restore."""

    author: str  # a bot's username
    since: datetime | None = None
    are_likely: bool = False  # then organisers hear if another's pin may hide some
    kind: Literal["strays"] = "strays"


@dataclass(frozen=True, slots=True)
class SetMenu:
    """Sets the command menu of one person, by their role at the time, or of all who use this language."""

    language: Language
    telegram_id: int | None = None
    kind: Literal["menu"] = "menu"


@dataclass(frozen=True, slots=True)
class ReadEarlier:
    """Shows earlier tournaments. It is no longer queued, but may wait in an outbox of stored format 2."""

    numbers: tuple[int, ...]
    menu: Literal["tournaments", "diplomas", "documents"]
    message_id: int | None = None
    kind: Literal["read_earlier"] = "read_earlier"


@dataclass(frozen=True, slots=True)
class SendDocument:
    tournament_id: int
    document: DocumentKind
    only: Player | None = None
    topic: int | None = None
    season_stage: int | None = None  # for a season's document: any stage of that season
    kind: Literal["document"] = "document"


@dataclass(frozen=True, slots=True)
class SendList:
    """Lines that are too many for a message, as a text file."""

    screen: Screen  # plain text here
    filename: str
    kind: Literal["list"] = "list"


@dataclass(frozen=True, slots=True)
class CheckNames:
    """Tries whether the documents' fonts can print these players' names."""

    tournament_id: int
    players: tuple[Player, ...]
    kind: Literal["names"] = "names"


@dataclass(frozen=True, slots=True)
class CheckRights:
    topic: int | None
    kind: Literal["rights"] = "rights"


@dataclass(frozen=True, slots=True)
class ReadSheet:
    file_id: str
    purpose: Literal["preview", "import", "import_late_too", "list_rows", "toggle_rows", "forget_answers"]
    confirmed: frozenset[str] = frozenset()  # the digests of the preview, if its offer was still open
    rows: tuple[int, ...] = ()  # to leave out, or to take back in
    kind: Literal["sheet"] = "sheet"


@dataclass(frozen=True, slots=True)
class ReadStageSheet:
    """Reads the places of a stage that was played on paper."""

    file_id: str
    stage: int  # any stage of the season that it is for
    title: str | None = None  # None until the organiser has given one
    confirmed: frozenset[str] | None = None  # as in `ReadSheet`, and None before the preview is answered
    kind: Literal["stage_sheet"] = "stage_sheet"


@dataclass(frozen=True, slots=True)
class ReadLog:
    """Shows a page of the log. It is no longer queued, but may wait in an outbox of stored format 1 or 2."""

    tournament_id: int
    start: int
    message_id: int | None
    kind: Literal["log"] = "log"


@dataclass(frozen=True, slots=True)
class BackUp:
    occasion: str
    kind: Literal["backup"] = "backup"


@dataclass(frozen=True, slots=True)
class SendBackup:
    """The whole database as a file. It goes only to the private chat of someone who is still an organiser."""

    kind: Literal["send_backup"] = "send_backup"


@dataclass(frozen=True, slots=True)
class WatchCalls:
    """Starts noting which kinds of call Telegram takes or refuses."""

    kind: Literal["watch_calls"] = "watch_calls"


@dataclass(frozen=True, slots=True)
class ReportTrial:
    kind: Literal["report_trial"] = "report_trial"


Job = (
    Send
    | CallAloud
    | Edit
    | AnswerPress
    | RefreshBoard
    | PinBoard
    | RedrawPastBoards
    | Retire
    | TakeButtonsOff
    | RemoveStrayBoards
    | SetMenu
    | ReadEarlier
    | SendDocument
    | SendList
    | CheckNames
    | CheckRights
    | ReadSheet
    | ReadStageSheet
    | ReadLog
    | BackUp
    | SendBackup
    | WatchCalls
    | ReportTrial
)

_JOBS: TypeAdapter[Job] = TypeAdapter(Annotated[Job, Field(discriminator="kind")])


def job_to_json(job: Job) -> bytes:
    return _JOBS.dump_json(job)


def job_from_json(text: bytes) -> Job:
    return _JOBS.validate_json(text, extra="forbid")
