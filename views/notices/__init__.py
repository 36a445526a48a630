"""Who hears of an event, and in what words."""

from collections.abc import Iterator

from tournament.events import Event
from tournament.state import Tournament
from views.notices.categories import category_notices
from views.notices.closing import closing_notices
from views.notices.ending import ending_notices
from views.notices.entries import doubt_notices, entry_notices
from views.notices.notice import Audience, Notice, Subject, Urgency
from views.notices.play import call_notices, floor_notices
from views.notices.reports import report_notices
from views.notices.results import result_notices, table_notices
from views.notices.rounds import round_notices
from views.notices.striking_out import striking_out_notices
from views.notices.timetable import organisers_notices, timetable_notices

__all__ = ["Audience", "Notice", "Subject", "Urgency", "notices_for"]

_SOURCES = (
    ending_notices,
    striking_out_notices,
    round_notices,
    call_notices,
    result_notices,
    report_notices,
    table_notices,
    closing_notices,
    category_notices,
    floor_notices,
    entry_notices,
    doubt_notices,
    timetable_notices,
    organisers_notices,
)


def notices_for(event: Event, tournament: Tournament) -> Iterator[Notice]:
    for source in _SOURCES:
        yield from source(event, tournament)
