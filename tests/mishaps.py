"""Seeded tournaments in every format and scoring, in which everything goes wrong that can."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import cycle, product

from scheduling.dispatcher import dispatch
from tests.tournaments import REFEREE, START, played_outcomes, started_apart, started_in, swiss
from tournament.details import Details
from tournament.formats.double_elimination import DOUBLE_ELIMINATION
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.match import Outcome
from tournament.refusal import Refusal
from tournament.rules import attendance, ending, results, shortening, striking_out

FORMATS = {
    "groups": Format(3, 2),
    "two groups": Format(2, 1),
    "one group": Format(1, 2),
    "round robin": ROUND_ROBIN,
    "knock-out": KNOCKOUT,
    "double elimination": DOUBLE_ELIMINATION,
    "second final": replace(DOUBLE_ELIMINATION, second_final=True),
    "swiss": swiss(4),
    "swiss and playoff": swiss(3, 4),
}
SCORINGS = {
    "regulation": {"tie_break": "deciders"},
    "match": {"sets": {"first_stage": 4, "playoff": 3}},
    "sets": {"sets": {"first_stage": 4}, "scoring": "sets"},
}
# The main field's format, and that of a field apart.
TWO_FIELDS = {
    "groups beside a group": (Format(2, 1), Format(1, 2)),
    "swiss beside a round robin": (swiss(3, 2), ROUND_ROBIN),
    "swiss beside a swiss": (swiss(3), swiss(3)),
    "knock-out beside a double elimination": (KNOCKOUT, FORMATS["second final"]),
}
KINDS = [*product(FORMATS, SCORINGS), *zip(TWO_FIELDS, cycle(SCORINGS))]


def moments(format_name, scoring_name, seed):
    """One tournament, as it stands after each result and each mishap."""
    rng = random.Random(f"{format_name} {scoring_name} {seed}")
    tournament, now = _started(format_name, SCORINGS[scoring_name] | {"tables": 2}, seed, rng), START
    while not tournament.podium:
        now += timedelta(minutes=rng.choice([0, 1, 5]))
        tournament = dispatch(tournament, now).tournament
        with suppress(Refusal):
            tournament = (_mishap if rng.random() < 0.2 else _result)(tournament, rng, now).tournament
            yield tournament


def _started(format_name, values, seed, rng):
    if format_name in TWO_FIELDS:
        main, apart = TWO_FIELDS[format_name]
        return started_apart(main, rng.randint(6, 7), apart, rng.randint(4, 5), seed, **values)
    format_ = FORMATS[format_name]
    count = rng.randint(9, 11) if format_.groups == 3 else rng.randint(4 if format_.groups < 2 else 6, 7)
    tournament = started_in(format_, count, seed, categories=["Women", "Men"], **values)
    entries = tournament.entries.values()
    return tournament.with_entries(*(replace(e, category=rng.choice(["Women", "Men"])) for e in entries))


def ended(tournament):
    """Ended as it stands, or None if nothing has been played."""
    with suppress(Refusal):
        return tournament if tournament.podium else ending.finish_now(tournament, START).tournament


def _outcome(tournament, match, rng):
    one, other = rng.sample(match.players, 2)
    giving_up = list(results.ways_to_give_up(tournament, match, one).values())
    unusual = [
        Outcome(one, (other,)),
        Outcome(one, (other,)),
        Outcome.nobody_came(one, other),
        *giving_up[-1:],
    ]
    return rng.choice(unusual if rng.random() < 0.15 else played_outcomes(tournament, match))


def _result(tournament, rng, now):
    match = rng.choice(list(tournament.running.values()))
    return results.enter(tournament, match, _outcome(tournament, match, rng), REFEREE, now)


def _mishap(tournament, rng, now):
    gone = [entry.number for entry in tournament.entries.values() if entry.withdrawal]
    entered = [match for match in tournament.matches() if match.entered]
    mishap = rng.choice(["leaver", "leaver", "cheat", "latecomer", "slip", "undo", "cut", "ruling", "ruling"])
    if mishap == "ruling" and gone:
        rules = (attendance.reinstate, striking_out.strike_results, striking_out.take_disqualification_back)
        return rng.choice(rules)(tournament, rng.choice(gone), now)
    if mishap == "slip" and entered:
        match = rng.choice(entered)
        return results.correct(tournament, match, _outcome(tournament, match, rng), REFEREE, now)
    if mishap == "undo" and entered:
        return results.undo(tournament, max(entered, key=lambda match: match.entered.serial), REFEREE, now)
    if mishap == "cut" and (cuts := shortening.fair_cuts(tournament)):
        return shortening.shorten(tournament, cuts[-1 if tournament.draw.apart else 0], now)
    if mishap == "latecomer":
        category = "Women" if len(tournament.entries) % 2 and tournament.settings.play_apart else ""
        return attendance.add_guest(
            tournament, Details(f"Latecomer {len(tournament.entries)}", category=category), now
        )
    rule = striking_out.disqualify if mishap == "cheat" else attendance.withdraw
    return rule(tournament, rng.choice(list(tournament.entries)), now)
