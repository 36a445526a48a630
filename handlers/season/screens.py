"""A season's tables and a player's own line, narrow enough for a phone."""

from collections.abc import Sequence

from markupsafe import Markup
from rich.cells import cell_len

from handlers.season import buttons
from tournament.club.regular import RegularId
from tournament.club.season import OVERALL, Season, SeasonRow, seasons_of
from views.boards.standings import PHONE_COLUMNS
from views.chat.roster import PAGE, pager
from views.documents import SEASON_KINDS
from views.formats import place_figures
from views.scene import SHORT_NAME, Scene, shorten
from views.screen import Button, Screen, in_rows, lines, paragraphs
from views.season import progress_words, stage_words, table_title
from views.short_names import fitted_name

_IN_A_POST = 30  # rows of the overall table
_OF_A_CATEGORY_IN_A_POST = 10
_OTHER_SEASONS = 6


def season_screen(
    scene: Scene, season: Season, table: int, start: int, own: RegularId | None, *, for_organiser: bool
) -> Screen:
    """Shows one page of one table, and below it the line of the regular `own`."""
    titles = list(season.tables)
    table = table if table < len(titles) else 0
    rows = season.tables[titles[table]]
    start = start if start < len(rows) else 0
    text = paragraphs(
        _heading(scene, season),
        _table(scene, season, titles[table], rows[start : start + PAGE]),
        own_lines(scene, season, own, titles[table]) if own else None,
    )
    stage = season.stage_id
    other_tables = (
        scene.button(table_title(scene, title), buttons.ShowSeason(stage, index))
        for index, title in enumerate(titles)
        if index != table
    )
    files = (scene.button_for(f"button-document-{k}", buttons.SendSeasonFile(stage, k)) for k in SEASON_KINDS)
    return Screen(
        text,
        [
            pager(scene, lambda row: buttons.ShowSeason(stage, table, row), start, len(rows)),
            *in_rows(other_tables, 3),
            *in_rows(files if season.stages else (), 2),
            _organisers_keys(scene, season) if for_organiser else [],
            *in_rows(_other_seasons(scene, season), 3),
        ],
    )


def post(scene: Scene, season: Season, lead: Markup | None = None) -> Screen:
    """Shows the top of every table in one message, for a group chat."""
    tables = (
        _top_of(scene, season, title, _OF_A_CATEGORY_IN_A_POST if index else _IN_A_POST)
        for index, title in enumerate(season.tables)
    )
    own_line = Button(scene.label("button-own-season"), url=scene.link("season"))
    stays_on = not scene.tournament.settings.off_until_the_day if scene.current else True
    return Screen(paragraphs(lead, _heading(scene, season), *tables), [[own_line] if stays_on else []])


def own_lines(scene: Scene, season: Season, regular: RegularId, table: str = OVERALL) -> Markup:
    """Gives a player's place in each table, and their stages in this table, or else in their first.

    Another table lists its stages too if it has further ones, such as those played in a field apart.
    """
    rows = season.rows_of(regular)
    if not rows:
        return scene.html("season-not-placed", regular=regular)
    shown = rows.get(table, next(iter(rows.values())))

    def stages(row: SeasonRow) -> Markup | None:
        has_more = any(own and not seen for own, seen in zip(row.scores, shown.scores, strict=True))
        return _own_stages(scene, season, row) if row is shown or has_more else None

    parts = (lines(_own_place(scene, season, title, row), stages(row)) for title, row in rows.items())
    return lines(Markup("<b>{}</b>").format(scene.regular_name(regular)), *parts)


def _own_place(scene: Scene, season: Season, table: str, row: SeasonRow) -> Markup:
    ordinals = map(scene.words.ordinal, dict.fromkeys((row.place.first, row.place.last)))
    return scene.html(
        "season-own-place",
        table=table_title(scene, table),
        place=scene.label("place-of", place="–".join(ordinals), players=len(season.tables[table])),
        points=scene.label("season-points", points=row.points),
    )


def _own_stages(scene: Scene, season: Season, row: SeasonRow) -> Markup:
    played = ((stage, score) for stage, score in zip(season.stages, row.scores, strict=True) if score)
    return lines(
        *(
            scene.html(
                "season-own-stage" if score.counts else "season-own-stage-dropped",
                stage=stage_words(scene, stage),
                place=scene.words.ordinal(score.place),
                points=score.points,
            )
            for stage, score in played
        )
    )


def _heading(scene: Scene, season: Season) -> Markup:
    return lines(scene.html("season-title", season=season.settings.name), progress_words(scene, season))


def _top_of(scene: Scene, season: Season, title: str, most: int) -> Markup:
    rows = season.tables[title]
    more = scene.html("season-more", count=len(rows) - most) if len(rows) > most else None
    return lines(_table(scene, season, title, rows[:most]), more)


def _table(scene: Scene, season: Season, title: str, rows: Sequence[SeasonRow]) -> Markup | None:
    if not rows:
        return None
    place_width = max(len(str(place_figures(row.place))) for row in rows)
    points_width = len(str(rows[0].points))
    width = PHONE_COLUMNS - place_width - points_width - 2
    short = [fitted_name(row.regular.name, width) for row in rows]

    def line(row: SeasonRow, name: str) -> str:
        if row.regular.name in scene.club.shared_names or short.count(name) > 1:
            number = f"#{row.regular.id} "
            name = number + fitted_name(row.regular.name, width - len(number))
        padded = scene.as_text(name) + " " * (width - cell_len(name))
        return f"{place_figures(row.place):<{place_width}} {padded} {row.points:>{points_width}}"

    caption = Markup("<b>{}</b>").format(table_title(scene, title)) if len(season.tables) > 1 else None
    return lines(caption, Markup("<pre>{}</pre>").format("\n".join(map(line, rows, short))))


def _organisers_keys(scene: Scene, season: Season) -> list[Button]:
    may_post = season.stages and scene.current and scene.current.settings.chat
    return [
        scene.button_for("button-stages", buttons.ListStages(season.stage_id)),
        *([scene.button_for("button-post-season", buttons.PostSeason(season.stage_id))] if may_post else []),
    ]


def _other_seasons(scene: Scene, season: Season) -> list[Button]:
    others = [(name, stage) for name, stage in seasons_of(scene.club).items() if stage != season.stage_id]
    return [
        scene.button(scene.label("season-name", season=shorten(name, SHORT_NAME)), buttons.ShowSeason(stage))
        for name, stage in others[:_OTHER_SEASONS]
    ]
