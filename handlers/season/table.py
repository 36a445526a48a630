"""/season and its files, and the table that is posted after each stage."""

from collections.abc import Mapping
from functools import partial

from handlers.app.delivery import deliver
from handlers.app.jobs import SendDocument
from handlers.app.notice import Audience, Notice, Urgency
from handlers.app.transaction import Transaction
from handlers.chat.menus import APPLYING, FINISHED, InMenu
from handlers.chat.routes import ANYONE, ORGANISER, button, command
from handlers.chat.turn import Turn
from handlers.season import screens
from handlers.season.buttons import PostSeason, SendSeasonFile, ShowSeason
from storage.outbox import Priority
from tournament.club.events import StageCounted
from tournament.club.regular import RegularId
from tournament.club.regulars import stage_of
from tournament.club.season import Season, season_named, season_of, season_with, seasons_of
from tournament.club.state import ClubReason
from tournament.identity import name_words
from tournament.lookup import fits_name
from tournament.refusal import Refusal
from tournament.state import Tournament
from tournament.text import fold
from views.chat_reason import ChatReason
from views.documents import SEASON_KINDS
from views.scene import Scene, shorten
from views.screen import Screen, lines

_LONGEST_QUERY = 80
_MOST_NAMED = 10


def season_command(turn: Turn, text: str) -> None:
    """Shows the current season. The text may name another season, a category or a player."""
    if named := season_named(turn.scene.club, text):
        _show(turn, named)
        return
    season = _usual_season(turn.scene)
    tables = [fold(title) for title in season.tables]
    if fold(text) in tables:  # with no text, this is the overall table
        _show(turn, season, tables.index(fold(text)))
    else:
        _show_player(turn, season, text)


def show_season(turn: Turn, tap: ShowSeason) -> None:
    _show(turn, season_with(turn.scene.club, tap.stage), tap.table, tap.start)


def send_file(turn: Turn, tap: SendSeasonFile) -> None:
    if tap.kind not in SEASON_KINDS:
        raise Refusal(ChatReason.STALE_BUTTON)
    season, chat_id = season_with(turn.scene.club, tap.stage), turn.origin.chat_id
    job = SendDocument(turn.tournament.id, tap.kind, season_stage=season.stage_id)
    turn.transaction.queue(chat_id, job, Priority.REPLY, key=f"{chat_id}:{tap.kind}:{season.stage_id}")


def post_season(turn: Turn, tap: PostSeason) -> None:
    if turn.tournament.settings.chat is None:
        raise Refusal(ChatReason.STALE_BUTTON)
    _post(turn.transaction, season_with(turn.scene.club, tap.stage), is_correction=False)
    turn.flash(turn.scene.html("season-posted"))


def _usual_season(scene: Scene) -> Season:
    """Picks the current tournament's season or, if it has none, the newest."""
    if season := season_of(scene.club, scene.current):
        return season
    for stage_id in seasons_of(scene.club).values():
        return season_with(scene.club, stage_id)
    raise Refusal(ClubReason.NO_SEASON)


def _show(turn: Turn, season: Season, table: int = 0, start: int = 0) -> None:
    if not turn.is_private:
        turn.show(screens.post(turn.scene, season))
        return
    regular = turn.scene.club.regular_of_account(turn.origin.telegram_id)
    own = regular.id if regular else None
    is_organiser = turn.role is ORGANISER
    turn.show(screens.season_screen(turn.scene, season, table, start, own, for_organiser=is_organiser))


def _show_player(turn: Turn, season: Season, query: str) -> None:
    """Shows anyone's line, since most of a club's players have no Telegram and ask someone who has."""
    placed = {row.regular.id: row.regular.name for rows in season.tables.values() for row in rows}
    scene = turn.scene
    numbered = scene.club.numbered(query)
    found = [numbered.id] if numbered else _best_fits(placed, query)
    if len(found) == 1:
        turn.show(_own_screen(scene, season, found[0]))
    elif found:
        names = "; ".join(map(scene.regular_name, found[:_MOST_NAMED]))  # a name may have a comma
        turn.reply("season-which-player", count=len(found), names=names)
    else:
        turn.reply("season-nothing-called", query=shorten(query, _LONGEST_QUERY))


def _best_fits(names: Mapping[RegularId, str], query: str) -> list[RegularId]:
    """Prefers a whole name, which could otherwise never be asked for if it is a part of another."""
    return (
        [regular for regular, name in names.items() if name == query]
        or [regular for regular, name in names.items() if name_words(name) == name_words(query)]
        or [regular for regular, name in names.items() if fits_name(name, query)]
    )


def _own_screen(scene: Scene, season: Season, regular: RegularId) -> Screen:
    title = scene.html("season-title", season=season.settings.name)
    return Screen(lines(title, screens.own_lines(scene, season, regular)))


def tell_stage_counted(event: StageCounted, transaction: Transaction) -> None:
    """Posts the new table, and tells the stage's players their lines. A correction goes to the chat alone."""
    club, tournament = transaction.snapshot.club, transaction.tournament
    season, stage = season_of(club, tournament), stage_of(club, tournament)
    assert season
    _post(transaction, season, is_correction=event.is_correction)
    if event.is_correction:
        return
    whole = partial(screens.season_screen, season=season, table=0, start=0, own=None, for_organiser=True)
    notices = [Notice([Audience.ORGANISERS], whole, Urgency.QUIET)]
    notices += [
        Notice([player], partial(_own_screen, season=season, regular=regular), Urgency.QUIET)
        for player, regular in stage.entrants.items()
        if stage.placing_of(regular)
    ]
    deliver(transaction, [(notice, None) for notice in notices])


def _post(transaction: Transaction, season: Season, *, is_correction: bool) -> None:
    def render(scene: Scene) -> Screen:
        return screens.post(scene, season, scene.html("season-corrected") if is_correction else None)

    deliver(transaction, [(Notice([Audience.GROUP_CHAT], render, Urgency.QUIET), None)])


def _has_season(tournament: Tournament) -> bool:
    return tournament.settings.season is not None


ROUTES = [
    command(
        "season",
        ANYONE,
        season_command,
        in_groups=True,
        menu=InMenu(APPLYING | FINISHED, up_to=ORGANISER),
        needs=_has_season,
    ),
    button(ShowSeason, ANYONE, show_season),
    button(SendSeasonFile, ANYONE, send_file),
    button(PostSeason, ORGANISER, post_season),
]
REACTIONS = {StageCounted: tell_stage_counted}
