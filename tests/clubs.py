"""A club's tournaments one after another, for the tests of pure code. All the people are made up."""

from dataclasses import replace
from datetime import timedelta

from tests.tournaments import REFEREE, START, settings
from tournament.change import Change
from tournament.club import amending
from tournament.club.recognising import recognise
from tournament.club.season import OVERALL, season_named
from tournament.club.state import Club
from tournament.details import Details
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.match import Outcome
from tournament.rules import applications, attendance, draw, results, tables
from tournament.seeds import Seeds
from tournament.settings import SeasonSettings
from tournament.state import Tournament

CLUB = {"faculties": [], "ask_student_id": False, "categories": ["Women", "Men"], "season": "2027"}
EARLY = START - timedelta(days=9)


def paper_places(*lines):
    """Reads lines such as "1 Anna" and "2 Baiba, Women". A star at the end marks one as played apart."""
    for line in lines:
        place, _, rest = line.removesuffix("*").partition(" ")
        name, _, category = rest.partition(", ")
        yield amending.PaperPlace(int(place), Details(name, category=category), line.endswith("*"))


class League:
    def __init__(self, **values):
        self.club, self.t, self.events = Club(), None, ()
        self.new(**values)

    def new(self, **values):
        number = self.t.id + 1 if self.t else 1
        wanted = settings(**CLUB | {"name": f"Stage {number}"} | values)
        return self.do(Change(Tournament(number, wanted, Seeds(f"draw-{number}", f"lots-{number}"))))

    def do(self, change):
        self.club, change = recognise(self.club, self.t, change)
        self.t, self.events = change.tournament, change.events
        return self

    def add(self, *names, **details):
        for name in names:
            self.do(attendance.add_guest(self.t, Details(name, **details), EARLY))
        return self

    def apply(self, name, telegram_id, **details):
        return self.do(applications.apply(self.t, Details(name, **details), telegram_id, EARLY))

    def edit(self, player, **details):
        return self.do(applications.edit(self.t, player, replace(self.t.entries[player].details, **details)))

    def draw(self, format_=ROUND_ROBIN):
        return self.do(draw.make_draw(self.t, format_, START).then(tables.start_play))

    def finish(self):
        """Plays a round robin, in which lower numbers beat higher ones."""
        if self.t.draw is None:
            self.draw()
        while match := next(iter(self.t.waiting), None):
            self.do(results.enter(self.t, match, Outcome(min(match.players)), REFEREE, START))
        return self

    def paper(self, title, *lines):
        season = self.t.settings.season or SeasonSettings(name="2027")
        added = amending.add_from_paper(
            self.club, self.t, season, title, [*paper_places(*lines)], EARLY.date()
        )
        self.club = added.club
        return self

    def __getitem__(self, name):
        (regular,) = [regular for regular in self.club.known if regular.name == name]
        return regular

    @property
    def names(self):
        return [regular.name for regular in self.club.known]

    def table(self, title=OVERALL, season="2027"):
        rows = season_named(self.club, season).tables[title]
        return [(row.place.first, row.regular.name, row.points) for row in rows]
