"""Why the bot refuses something in a chat, where no rule of the tournament is the cause."""

from enum import StrEnum, auto


class ChatReason(StrEnum):
    STALE_BUTTON = auto()
    QUESTION_CLOSED = auto()
    REFEREES_ONLY = auto()
    ORGANISERS_ONLY = auto()
    ANONYMOUS = auto()
    INVITATION_SPENT = auto()
    NO_WORDS_NEEDED = auto()
    NOBODY_TO_TELL = auto()
    LAST_ORGANISER = auto()
    ALREADY_STAFF = auto()
