"""Small tournaments for the tests of pure code. Players are letters: A is number 1."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from scheduling.dispatcher import dispatch
from tournament.entry import Entry
from tournament.formats.plan import Draw, Format, FormatKind
from tournament.match import Outcome
from tournament.progress import Step
from tournament.rules import attendance, draw, results, tables
from tournament.seeds import Seeds
from tournament.settings import Settings
from tournament.state import Tournament

START = datetime(2027, 3, 26, 14, 30, tzinfo=UTC)  # 16:30 in Riga
FACULTIES = ("BIF", "EEF", "DITF")
REFEREE = 900
APART = {"categories": ["Women", "Men"], "play_apart": {"Women": 3}}


def settings(**values):
    usual = {
        "name": "Test Cup",
        "venue": "EEF foyer",
        "applications_close": "2027-03-24",
        "draw_at": "2027-03-26T16:20:00",
        "starts_at": "2027-03-26T16:30:00",
        "tables": 4,
        "faculties": FACULTIES,
    }
    return Settings.model_validate(usual | values)


def with_players(count, seed=0, **values):
    applied = START - timedelta(days=9)
    entries = {
        n: Entry(
            f"Player {n}",
            FACULTIES[(n - 1) % 3],
            f"191REB{n:03}",
            number=n,
            telegram_id=1000 + n,
            applied_at=applied,
        )
        for n in range(1, count + 1)
    }
    return Tournament(1, settings(**values), Seeds(f"draw-{seed}", f"lots-{seed}"), entries)


def started(count, groups, advance=2, seed=0, **values):
    return started_in(Format(groups, advance), count, seed, **values)


def started_in(format_, count, seed=0, **values):
    """Really drawn, and ready for the first calls."""
    drawn = draw.make_draw(with_players(count, seed, **values), format_, START)
    return tables.start_play(drawn.tournament).tournament


def with_women(tournament, women):
    """The first players are women, and the others men."""
    entries = tournament.entries.values()
    return tournament.with_entries(
        *(replace(e, category="Women" if e.number <= women else "Men") for e in entries)
    )


def started_apart(format_, men, format_apart, women, seed=0, **values):
    entered = with_women(with_players(men + women, seed, **APART | values), women)
    drawn = draw.make_draw(entered, format_, START, apart={"Women": format_apart})
    return tables.start_play(drawn.tournament).tournament


def swiss(rounds, playoff=0):
    return Format(1, playoff, FormatKind.SWISS, rounds)


def played_outcomes(tournament, match):
    """Every way in which this match can be played out."""
    length = tournament.length_of(match)
    if length.sets == 1:
        return [Outcome(player, discs=discs) for player in match.players for discs in (None, 1, 2, 3)]
    wins = [Outcome(player, sets=score) for player in match.players for score in length.wins]
    return wins + ([Outcome(None, sets=length.draw)] if length.draw else [])


def play_to_end(tournament, rng, now=START, watch=lambda tournament: None):
    while not tournament.podium:
        tournament = dispatch(tournament, now).tournament
        watch(tournament)
        match = rng.choice(list(tournament.running.values()))
        now += timedelta(minutes=2)
        outcome = rng.choice(played_outcomes(tournament, match))
        tournament = results.enter(tournament, match, outcome, REFEREE, now).tournament
    return tournament


def number(letter):
    return ord(letter) - ord("A") + 1


def letters(players):
    return "".join(chr(ord("A") + player - 1) if player else "-" for player in players)


class Cup:
    """`Cup("ABC", "DEF").play("A>B A>C:3 B!C")`: A beat B, A beat C who had 3 discs left, C did not come."""

    def __init__(self, *groups, advance=2, seed=0, **values):
        order = tuple(number(g[row]) for row in range(len(groups[0])) for g in groups if row < len(g))
        drawn = replace(
            with_players(len(order), seed, **values), draw=Draw(1, START, order, Format(len(groups), advance))
        )
        self.t = drawn.derived_from({}).with_steps_done(*Step)
        self.now = START
        self.events = ()

    @classmethod
    def in_format(cls, format_, count, **values):
        """Players A, B, C and on, drawn in that order."""
        cup = cls("ABCDEFGHIJKLMNOPQRST"[:count], **values)
        drawn = replace(cup.t, draw=replace(cup.t.draw, format=format_))
        cup.t = drawn.derived_from({}).with_pairings()
        return cup

    def do(self, change):
        self.t, self.events = change.tournament, change.events
        return self

    def match(self, pair):
        """The latest match of this pair."""
        return results.meetings(self.t, number(pair[0]), number(pair[1]))[-1]

    def play(self, script):
        for line in script.split():
            self.do(results.enter(self.t, self.match(line[0] + line[2]), _outcome(line), REFEREE, self.now))
        return self

    def correct(self, line, meeting=-1):
        match = results.meetings(self.t, number(line[0]), number(line[2]))[meeting]
        return self.do(results.correct(self.t, match, _outcome(line), REFEREE, self.now))

    def play_groups(self):
        """Within each group, earlier letters beat later ones."""
        while match := next((m for m in self.t.waiting if m.group), None):
            self.play(">".join(sorted(letters(match.players))))
        return self

    def withdraw(self, letter):
        return self.do(attendance.withdraw(self.t, number(letter), self.now))

    def dispatch(self):
        return self.do(dispatch(self.t, self.now))

    def order(self, group="A"):
        return letters(row.player for row in self.t.groups[group].standings)

    def column(self, name, group="A"):
        return [getattr(row, name) for row in self.t.groups[group].standings]

    def pair(self, match_id):
        return "".join(sorted(letters(self.t.find_match(match_id).players)))

    @property
    def podium(self):
        return self.t.podium and letters(self.t.podium)


def _outcome(line):
    one, other = number(line[0]), number(line[2])
    if line[3:4] == "=":  # "A>B=3:1", in sets
        won, lost = map(int, line[4:].split(":"))
        return Outcome(one if won > lost else None, sets=(won, lost))
    if line[1] == ">":
        return Outcome(one, discs=int(line[4:]) if line[3:] else None)
    return Outcome(one, (other,)) if line[1] == "!" else Outcome(None, (one, other))  # "A0B": neither came
