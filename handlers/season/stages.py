"""A season's stages, as organisers see them: their places, leaving one out, and bringing one in."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from handlers.chat.routes import ORGANISER, button
from handlers.chat.turn import Turn
from handlers.season import buttons
from handlers.season.buttons import (
    AdoptStage,
    AmendPlace,
    LetStageCount,
    ListOutsiders,
    ListStages,
    ListUnplaced,
    ShowStage,
)
from tournament.club import amending, events
from tournament.club.history import ClubStage
from tournament.club.regular import Regular
from tournament.club.season import season_with
from tournament.text import fold
from views.actions import Action
from views.chat.regulars import page_of, reference_to
from views.chat.roster import PAGE, pager
from views.scene import SHORT_NAME, Scene, shorten
from views.screen import Button, Screen, in_rows, lines, paragraphs
from views.season import stage_words

_LEFT_OUT = "✖️"
_DIVISION_WIDTH = 4


def list_stages(turn: Turn, tap: ListStages) -> None:
    turn.show(_stages_screen(turn.scene, tap))


def show_stage(turn: Turn, tap: ShowStage) -> None:
    turn.show(stage_screen(turn.scene, turn.scene.club.stage(tap.stage), tap.page))


def let_stage_count(turn: Turn, tap: LetStageCount) -> None:
    club = turn.scene.club
    stage = club.stage(tap.stage)
    if stage.is_left_out == tap.counts:
        stage = replace(stage, is_left_out=not tap.counts)
        event = events.StageCountedAgain if tap.counts else events.StageLeftOut
        turn.transaction.update(club=club.with_stages(stage))
        turn.transaction.record(event(stage.title), actor=turn.me.id)
    turn.show(stage_screen(turn.scene, stage))


def list_outsiders(turn: Turn, tap: ListOutsiders) -> None:
    scene = turn.scene
    keys = _stage_keys(
        scene,
        amending.outsiders(scene.club, scene.current),
        partial(AdoptStage, tap.stage),
        partial(ListOutsiders, tap.stage),
        tap.start,
    )
    text = scene.html("season-outsiders", season=season_with(scene.club, tap.stage).settings.name)
    turn.show(Screen(text, [*keys, [scene.button_for("button-back", ListStages(tap.stage))]]))


def adopt(turn: Turn, tap: AdoptStage) -> None:
    club = turn.scene.club
    stage = club.stage(tap.outsider)
    if stage in amending.outsiders(club, turn.scene.current):
        stage = replace(stage, season=season_with(club, tap.stage).settings, is_left_out=False)
        turn.transaction.update(club=club.with_stages(stage))
        turn.transaction.record(events.StageAdded(stage.title), actor=turn.me.id)
    turn.show(_stages_screen(turn.scene, ListStages(tap.stage)))


def list_unplaced(turn: Turn, tap: ListUnplaced) -> None:
    scene = turn.scene
    stage = scene.club.stage(tap.stage)
    page = page_of([regular for regular in scene.club.known if not stage.placing_of(regular.id)], tap.page)
    keys = (_amend_key(scene, stage, regular) for regular in page.regulars)
    back = [scene.button_for("button-back", ShowStage(stage.id))]
    rows = [*in_rows(keys, 2), page.pager(scene, partial(ListUnplaced, stage.id)), back]
    turn.show(Screen(scene.html("stage-who-is-missing", stage=stage_words(scene, stage)), rows))


def _stages_screen(scene: Scene, tap: ListStages) -> Screen:
    season = season_with(scene.club, tap.stage)
    stages = [stage for stage in scene.club.by_season[fold(season.settings.name)] if stage.placings]
    text = lines(
        scene.html("season-stages-title", season=season.settings.name, count=len(stages)),
        scene.html("season-key-left-out", mark=_LEFT_OUT) if len(stages) > len(season.stages) else None,
    )
    earlier = [scene.button_for("button-outsiders", ListOutsiders(tap.stage))]
    return Screen(
        text,
        [
            *_stage_keys(scene, stages, ShowStage, partial(ListStages, tap.stage), tap.start),
            [scene.button_for("button-stage-sheet", buttons.AskStageSheet(tap.stage))],
            earlier if amending.outsiders(scene.club, scene.current) else [],
            [scene.button_for("button-back", buttons.ShowSeason(tap.stage))],
        ],
    )


def _stage_keys(
    scene: Scene,
    stages: Sequence[ClubStage],
    on_stage: Callable[[int], Action],
    to_page: Callable[[int], Action],
    start: int,
) -> list[list[Button]]:
    keys = [
        [scene.button(f"{_LEFT_OUT} " * s.is_left_out + stage_words(scene, s, SHORT_NAME), on_stage(s.id))]
        for s in stages[start : start + PAGE]
    ]
    return [*keys, pager(scene, to_page, start, len(stages))]


def stage_screen(scene: Scene, stage: ClubStage, at: int | Regular = 0, news: Markup | None = None) -> Screen:
    """Shows a stage's places, each as a button that amends it."""
    is_current = scene.current is not None and stage.tournament_id == scene.current.id
    placed = (scene.club.regulars[placing.regular] for placing in stage.placings)
    page = page_of([] if is_current else list(placed), at)
    text = lines(
        Markup("<b>{}</b>").format(stage_words(scene, stage)),
        scene.html("stage-is-left-out" if stage.is_left_out else "stage-counts", count=len(stage.placings)),
        scene.html("refused-stage_is_current" if is_current else "stage-tap-to-amend"),
    )
    counting = "button-count-stage" if stage.is_left_out else "button-leave-stage-out"
    return Screen(
        paragraphs(news, text),
        [
            *in_rows((_amend_key(scene, stage, regular) for regular in page.regulars), 2),
            page.pager(scene, partial(ShowStage, stage.id)),
            [] if is_current else [scene.button_for("button-unplaced", ListUnplaced(stage.id))],
            [scene.button_for(counting, LetStageCount(stage.id, stage.is_left_out))],
            [scene.button_for("button-back", ListStages(stage.id))],
        ],
    )


def _amend_key(scene: Scene, stage: ClubStage, regular: Regular) -> Button:
    placing, name = stage.placing_of(regular.id), scene.regular_name(regular.id, SHORT_NAME)
    label = f"{placing.place}. {name}" if placing else name
    if placing and placing.division:
        label = f"{shorten(placing.division, _DIVISION_WIDTH)} {label}"
    return scene.button(label, AmendPlace(stage.id, reference_to(regular)))


ROUTES = [
    button(ListStages, ORGANISER, list_stages),
    button(ShowStage, ORGANISER, show_stage),
    button(LetStageCount, ORGANISER, let_stage_count),
    button(ListOutsiders, ORGANISER, list_outsiders),
    button(AdoptStage, ORGANISER, adopt),
    button(ListUnplaced, ORGANISER, list_unplaced),
]
