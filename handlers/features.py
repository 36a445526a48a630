"""The list of features. Each names, at its foot, what it answers and what it does about an event.

- `ROUTES`: its commands, buttons and questions, each with the least role that may use it.
- `NOTICES`: for an event, a function that says who is told, and what.
- `REACTIONS`: for an event, a function that does anything else, such as queue a document.

Where two features have something for one event, the earlier in this list goes first.
"""

from handlers import (
    about,
    announcements,
    breaks,
    calling_aloud,
    calls,
    cancelling,
    check_in,
    desk,
    duplicates,
    editing,
    exports,
    fee,
    filling_in,
    following,
    friendlies,
    group_chat,
    guests,
    language,
    leaving,
    log,
    match_menu,
    me,
    privacy,
    prospects,
    roster,
    staff,
    standings,
    stopping,
    striking_out,
    swiss_rounds,
    tables,
    trial,
    unprintable_names,
)
from handlers.applying import claims, form
from handlers.applying import notices as applying_notices
from handlers.ceremony import documents as ceremony_documents
from handlers.ceremony import notices as ceremony_notices
from handlers.draw import command as draw
from handlers.draw import notices as draw_notices
from handlers.player_reports import notices as report_notices
from handlers.player_reports import sending as player_reports
from handlers.regulars import arrivals
from handlers.regulars import editing as regulars_editing
from handlers.results import corrections, entering, typed
from handlers.results import notices as result_notices
from handlers.rulebook import command as rulebook
from handlers.season import amendments, paper_dialogue, stages
from handlers.season import table as season_table
from handlers.setup import faculty_names, new_tournament, settings, turnout
from handlers.setup import notices as setup_notices
from handlers.sheet_import import dialogue as sheet_import
from handlers.shortening import command as shortening
from handlers.shortening import notices as shortening_notices

FEATURES = (
    # For anyone
    *(me, about, standings, rulebook, language, privacy, cancelling, following),
    # Setting up
    *(new_tournament, settings, faculty_names, turnout, setup_notices, staff, group_chat, announcements),
    # Entries
    *(form, claims, applying_notices, guests, sheet_import, editing, filling_in, duplicates),
    *(unprintable_names, roster, check_in, leaving),
    # Play
    *(draw, draw_notices, calls, calling_aloud, breaks, desk, match_menu, tables, friendlies, prospects),
    *(entering, typed, corrections, result_notices, player_reports, report_notices),
    *(swiss_rounds, striking_out),
    # The end
    *(shortening, shortening_notices, stopping, ceremony_notices, ceremony_documents, exports, log, trial),
    # Clubs
    *(arrivals, regulars_editing, fee, season_table, stages, amendments, paper_dialogue),
)
