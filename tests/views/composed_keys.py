"""Every key that the code puts together from a prefix and a value, listed by the values that can occur."""

from typing import get_args

from bot.sending.failures import _GROUP_TROUBLES
from handlers.regulars.buttons import Purpose
from handlers.results.typed import TypedResult
from handlers.setup.parts import IN_PARTS
from handlers.setup.screens import EDITABLE
from handlers.setup.values import GUESSED_MINUTES
from handlers.trial import CallKind
from storage.snapshot import Role
from tournament.details import BESIDE_NAME, DETAILS
from tournament.entry import Admission
from tournament.match import MatchKind
from tournament.prizes import Bar, PartedBy
from tournament.prospects import Verdict
from tournament.row_matching import Likeness
from tournament.rules.importing import RowFate
from tournament.scoring import ScoringKind
from tournament.settings import FormatSettings, Settings
from tournament.sheet_rows import Decision
from tournament.standings import Criterion
from views.chat.gaps import CHOSEN
from views.documents import DocumentKind
from views.setting_errors import EXPLAINED_ERRORS

_TYPED_OR_CHOSEN = [detail for detail in DETAILS if not detail.handling.is_mark]

FAMILIES = {
    "add-ask-": CHOSEN,
    "all-given-": CHOSEN,
    "button-give-": CHOSEN,
    "lacking-": CHOSEN,
    "doc-column-": BESIDE_NAME,
    "button-no-": [detail for detail in DETAILS if detail.handling.may_be_skipped or detail.is_chosen],
    "apply-ask-": [detail for detail in DETAILS if not detail.handling.is_given_by_organiser],
    "button-document-": set(DocumentKind)
    - {DocumentKind.RESULTS_CSV, DocumentKind.RESULTS_XLSX},  # those are for the command line
    "detail-": DETAILS,
    "detail-line-": DETAILS,
    "button-pair-": TypedResult,
    "button-players-": GUESSED_MINUTES,
    "button-regulars-": Purpose,
    "criterion-": Criterion,
    "edit-ask-": _TYPED_OR_CHOSEN,
    "help-": [role.name.lower() for role in Role],
    "hint-": _TYPED_OR_CHOSEN,
    "import-count-": RowFate,
    "import-why-": set(RowFate) - {RowFate.NEW, RowFate.DOUBTFUL},
    "import-ask-": [*CHOSEN, *Likeness],
    "import-decided-": Decision,
    "import-doubt-": Likeness,
    "import-no-": CHOSEN,
    "button-new-": CHOSEN,
    "invalid-": EXPLAINED_ERRORS,
    "no-medal-": Bar,
    "parted-by-": PartedBy,
    "prospect-": Verdict,
    "setting-": Settings.model_fields,
    "setting-ask-": [
        "sets",  # as one question, in a club's /new
        *(key for key in EDITABLE if key not in IN_PARTS),
        *(f"{key}-{part}" for key, parts in IN_PARTS.items() for part in parts.names),
    ],
    "stage-": MatchKind,
    "status-": [*Admission, "withdrawn", "disqualified", "playing", "absent", "checked_in"],
    "trial-call-": CallKind,
    "trouble-": [*_GROUP_TROUBLES.values(), "kicked", "pin", "rights", "refused"],
    "value-": [f"tie_break-{way}" for way in get_args(Settings.model_fields["tie_break"].annotation)],
    "value-sets-": ["playoff", "final"],
    "value-kind-": get_args(FormatSettings.model_fields["kind"].annotation),
    "value-seeding-": get_args(Settings.model_fields["seeding"].annotation),
    "value-scoring-": get_args(ScoringKind),
}


def composed_keys():
    return {f"{prefix}{value}" for prefix, values in FAMILIES.items() for value in values}
