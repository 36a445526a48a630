"""Adds a stage from a sheet of places, for the chat and the command line alike."""

from collections.abc import Sequence

from handlers.app.transaction import Transaction
from parsing.choices import remembered_choice
from parsing.sheets.places import Places
from parsing.sheets.problems import excerpt
from tournament.club import amending
from tournament.club.amending import PaperPlace, PaperStage
from tournament.club.events import StageAdded, StageReplaced
from tournament.club.regular import Regular
from tournament.details import Details
from tournament.identity import is_alike
from tournament.match import PersonId
from tournament.settings import SeasonSettings
from views.scene import Scene

MAX_TITLE = 200

_NEWCOMERS_COMPARED = 50  # each is compared with every regular


def known_categories(scene: Scene) -> tuple[str, ...]:
    return scene.current.settings.categories if scene.current else ()


def plan(scene: Scene, season: SeasonSettings, title: str, places: Places) -> PaperStage:
    """Works out the club with this stage in it. Nothing is stored yet."""
    rows = [
        PaperPlace(row.place, Details(row.name, category=_category(scene, row.category) or ""), row.is_apart)
        for row in places.rows
    ]
    today = scene.now.astimezone(scene.zone).date()
    return amending.add_from_paper(scene.club, scene.current, season, title, rows, today)


def commit(transaction: Transaction, planned: PaperStage, actor: PersonId | None = None) -> None:
    transaction.update(club=planned.club)
    transaction.record((StageReplaced if planned.replaces else StageAdded)(planned.stage.title), actor=actor)


def remarks(scene: Scene, places: Places, planned: PaperStage) -> list[str]:
    """Lists what an organiser should check: fields apart, rows left out, unknown categories and slips."""
    unknown = dict.fromkeys(row.category for row in places.rows if _category(scene, row.category) is None)
    apart = dict.fromkeys(placing.division for placing in planned.stage.placings if placing.division)
    without = sum(not placing.category for placing in planned.stage.placings)
    return [
        *(scene.label("paper-apart", category=category) for category in apart),
        *(
            scene.label("paper-not-apart", name=planned.club.regulars[p.regular].name, category=p.category)
            for p in planned.stage.placings
            if p.category in apart and not p.division
        ),
        *(scene.label("paper-alone", category=category) for category in _alone(scene, planned) if not apart),
        *([scene.label("paper-no-category", count=without)] if without and known_categories(scene) else []),
        *(scene.label("paper-unplaced", row=row.row, name=row.name) for row in places.unplaced),
        *(scene.label("paper-unknown-category", query=excerpt(written)) for written in unknown),
        *(
            scene.label("paper-alike", name=new.name, regular=old.id)
            for new, old in _alike(scene, planned.newcomers[:_NEWCOMERS_COMPARED], planned)
        ),
    ]


def _alone(scene: Scene, planned: PaperStage) -> set[str]:
    """Gives the sheet's only category, if it usually plays apart: the sheet may be half of a stage."""
    categories = {placing.category for placing in planned.stage.placings if placing.category}
    usually_apart = scene.current.settings.play_apart if scene.current else ()
    return categories.intersection(usually_apart) if len(categories) == 1 else set()


def _category(scene: Scene, written: str) -> str | None:
    """Reads a category as the import of sign-ups does. None if it is unknown."""
    if not (written and scene.current):
        return ""
    return remembered_choice(written, known_categories(scene), scene.current.settings.category_aliases)


def _alike(scene: Scene, newcomers: Sequence[Regular], planned: PaperStage) -> list[tuple[Regular, Regular]]:
    staying = (regular for regular in scene.club.known if not planned.club.regulars[regular.id].is_erased)
    absent = [regular for regular in staying if not planned.stage.placing_of(regular.id)]
    return [(new, old) for new in newcomers for old in absent if is_alike(new.name, old.name)]
