"""The buttons of /season. They work in later tournaments too, and name a season by one of its stages."""

from views.actions import Action
from views.documents import DocumentKind


class ShowSeason(Action, code="season", is_sealed=False):
    stage: int
    table: int = 0  # 0 is the overall one
    start: int = 0


class SendSeasonFile(Action, code="season_file", is_sealed=False):
    stage: int
    kind: DocumentKind


class PostSeason(Action, code="post_season"):
    stage: int


class ListStages(Action, code="stages"):
    stage: int
    start: int = 0


class ShowStage(Action, code="stage"):
    stage: int
    page: int = 0


class LetStageCount(Action, code="stage_counts"):
    stage: int
    counts: bool


class ListOutsiders(Action, code="outsiders"):
    """Lists the earlier tournaments that belong to no season."""

    stage: int
    start: int = 0


class AdoptStage(Action, code="adopt_stage"):
    stage: int
    outsider: int


class AskStageSheet(Action, code="stage_sheet"):
    stage: int


class ListUnplaced(Action, code="unplaced"):
    stage: int
    page: int = 0


class AmendPlace(Action, code="amend_place"):
    stage: int
    who: str
