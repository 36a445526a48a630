"""Why a rule says no. The words for each reason are in the catalogues, under `refused-<reason>`."""

from enum import StrEnum, auto


class Reason(StrEnum):
    # The tournament as a whole
    NO_TOURNAMENT = auto()
    CANCELLED = auto()
    FINISHED = auto()
    UNFINISHED = auto()
    NOT_FINISHED = auto()
    NO_PODIUM = auto()
    FIXED_BY_DRAW = auto()
    FIXED_BY_RESULTS = auto()
    FIXED_BY_START = auto()
    FACULTY_IN_USE = auto()
    CATEGORY_IN_USE = auto()
    CAP_BELOW_ACCEPTED = auto()
    # Entries
    APPLICATIONS_CLOSED = auto()
    ALREADY_APPLIED = auto()
    APPLICATION_REJECTED = auto()
    STUDENT_ID_TAKEN = auto()
    UNKNOWN_FACULTY = auto()
    UNKNOWN_CATEGORY = auto()
    TOO_MANY_PLAYERS = auto()
    NOT_APPLIED = auto()
    UNKNOWN_PLAYER = auto()
    ALREADY_LINKED = auto()
    NOT_TAKING_PART = auto()
    NOT_WITHDRAWN = auto()
    NOT_LEAVING = auto()
    NOTHING_TO_LEAVE = auto()
    BEING_ERASED = auto()
    FACULTY_FIXED = auto()
    NOT_LINKED = auto()
    SAME_ENTRY = auto()
    # Check-in
    NO_CHECK_IN = auto()
    CHECK_IN_NOT_OPEN = auto()
    CHECK_IN_CLOSED = auto()
    CHECK_IN_NEEDS_CODE = auto()
    ALREADY_CHECKED_IN = auto()
    NOT_CHECKED_IN = auto()
    # The draw
    NOT_DRAWN = auto()
    ALREADY_DRAWN = auto()
    TOO_FEW_PLAYERS = auto()
    PLAY_HAS_BEGUN = auto()
    PLAYOFF_HAS_BEGUN = auto()
    NO_GROUP_OPEN = auto()
    NO_OPPONENT_FREE = auto()
    NO_ROUND_LEFT = auto()
    NO_PLAYOFF = auto()
    # Play
    SAME_PLAYER = auto()
    NO_SUCH_MATCH = auto()
    MATCH_CHANGED = auto()
    ALREADY_PLAYED = auto()
    SAME_RESULT = auto()
    NOT_PLAYED = auto()
    NOT_RUNNING = auto()
    ALREADY_CALLED = auto()
    BAD_DISCS = auto()
    BAD_SCORE = auto()
    ONE_SET = auto()
    CUT_NOT_FAIR = auto()
    CLOCK_HAS_CUT = auto()
    NO_ROUND_TO_ADD = auto()
    MATCH_DROPPED = auto()
    NOTHING_PLAYED = auto()
    NOT_ENDED_EARLY = auto()
    NOTHING_TO_UNDO = auto()
    UNKNOWN_TABLE = auto()
    TABLE_BUSY = auto()
    TABLE_ALREADY_OPEN = auto()
    TABLE_ALREADY_CLOSED = auto()
    ALREADY_PAUSED = auto()
    NOT_PAUSED = auto()
    STEPPED_OUT_BEFORE = auto()
    NEEDED_AT_TABLE = auto()
    MATCH_UNDER_WAY = auto()
    BREAK_BEFORE_PLAY = auto()
    NOT_ON_BREAK = auto()
    ROUND_STANDS = auto()
    SAME_PAIRING = auto()
    # Striking out
    NOT_IN_DRAW = auto()
    DISQUALIFIED = auto()
    NOT_DISQUALIFIED = auto()
    RESULTS_STAND = auto()
    ALREADY_STRUCK = auto()
    NOT_STRUCK = auto()
    # Results that players enter
    NO_REPORTS = auto()
    ONLY_OWN_LOSS = auto()
    REPORT_REPLACED = auto()
    ALREADY_DISPUTED = auto()
    ALREADY_UPHELD = auto()


class Refusal(Exception):
    """A rule says no, and nothing has changed. `details` are the facts that its wording needs."""

    def __init__(self, reason: StrEnum, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
