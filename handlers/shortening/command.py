"""/shorten, and what its buttons do."""

from handlers.chat.menus import PLAYING, InMenu
from handlers.chat.routes import ORGANISER, bare, button, command
from handlers.chat.turn import Turn
from handlers.shortening import screens
from handlers.shortening.buttons import (
    AddRound,
    Shorten,
    ShortenByClock,
    ShortenToOneFinal,
    ShowCuts,
    TakeClockBack,
)
from scheduling.cuts import outlook_for
from tournament.rules import shortening
from views.divisions import division_by_key


def show_cuts(turn: Turn) -> None:
    turn.show(screens.cuts(turn.scene))


def shorten(turn: Turn, tap: Shorten) -> None:
    tournament = turn.tournament
    cut = shortening.cut_to(tournament, tap.numbers_after(shortening.plan_of(tournament)))
    if turn.confirms(screens.confirm_cut(turn.scene, outlook_for(tournament, cut, turn.now))):
        turn.apply(shortening.shorten(tournament, cut, turn.now))
        turn.reply("cut-done")


def take_clock_back(turn: Turn) -> None:
    change = shortening.take_clock_back(turn.tournament)
    if not change.events:
        show_cuts(turn)
    elif turn.confirms(screens.confirm_taking_clock_back(turn.scene, change.tournament)):
        turn.apply(change)
        turn.reply("clock-taken-back")


def add_round(turn: Turn, tap: AddRound) -> None:
    division = division_by_key(turn.tournament, tap.division)
    change = shortening.add_round(turn.tournament, tap.rounds, turn.now, division)
    if turn.confirms(screens.confirm_round(turn.scene.division(division), tap, change.tournament)):
        turn.apply(change)
        turn.reply("round-added", rounds=tap.rounds)


ROUTES = [
    command("shorten", ORGANISER, bare(show_cuts), menu=InMenu(PLAYING)),
    button(ShowCuts, ORGANISER, bare(show_cuts)),
    button(Shorten, ORGANISER, shorten),
    button(ShortenByClock, ORGANISER, shorten),
    button(ShortenToOneFinal, ORGANISER, shorten),
    button(TakeClockBack, ORGANISER, bare(take_clock_back)),
    button(AddRound, ORGANISER, add_round),
]
