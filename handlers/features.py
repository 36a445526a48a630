"""The list of features."""

from handlers import shortening
from handlers.app import calling_aloud, final_documents, trials
from handlers.organisers import (
    announcements,
    draw,
    ending,
    entries,
    exports,
    faculty_names,
    new_tournament,
    settings,
    sheet_import,
    staff,
    trial,
)
from handlers.referees import (
    corrections,
    desk,
    doubles,
    filling_in,
    guests,
    log,
    players,
    results,
    striking_out,
    typed_results,
)
from handlers.students import (
    application,
    details,
    following,
    information,
    language,
    presence,
    privacy,
    reports,
    start,
)
from views.notices import categories as categories_notices
from views.notices import closing as closing_notices
from views.notices import ending as ending_notices
from views.notices import entries as entries_notices
from views.notices import play as play_notices
from views.notices import reports as reports_notices
from views.notices import results as results_notices
from views.notices import rounds as rounds_notices
from views.notices import striking_out as striking_out_notices
from views.notices import timetable as timetable_notices
from views.notices import unprintable as unprintable_notices

FEATURES = (
    shortening,
    information,
    application,
    presence,
    details,
    language,
    privacy,
    start,
    desk,
    typed_results,
    corrections,
    players,
    guests,
    striking_out,
    ending,
    log,
    settings,
    draw,
    announcements,
    staff,
    exports,
    new_tournament,
    following,
    reports,
    results,
    doubles,
    filling_in,
    entries,
    faculty_names,
    trial,
    sheet_import,
    ending_notices,
    striking_out_notices,
    rounds_notices,
    play_notices,
    results_notices,
    reports_notices,
    closing_notices,
    categories_notices,
    entries_notices,
    unprintable_notices,
    timetable_notices,
    calling_aloud,
    final_documents,
    trials,
)
