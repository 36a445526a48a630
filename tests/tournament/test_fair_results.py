"""What must hold of every ending, whatever went wrong before it. `NOVUSS_MISHAPS=200` runs more seeds."""

import os
import random

import pytest

from tests.mishaps import KINDS, ended, moments
from tests.tournaments import REFEREE, START, played_outcomes
from tournament.categories import category_awards
from tournament.faculty_points import faculty_table
from tournament.match import Outcome
from tournament.ranking import Place
from tournament.rules import results

SEEDS = range(int(os.environ.get("NOVUSS_MISHAPS", 2)))

every_kind = pytest.mark.parametrize(("format_", "scoring"), KINDS)


def all_moments(format_, scoring):
    return (moment for seed in SEEDS for moment in moments(format_, scoring, seed))


def ahead_in_table(tournament, player):
    standings = tournament.group_of(player).standings
    return {
        row.player for row in standings[: standings.index(tournament.group_of(player).standing_of(player))]
    }


def sitting_out(tournament, match):
    """A Swiss round's last result also settles it for its bye and for those who have left."""
    others_open = [m for m in tournament.matches() if m.swiss_round and not m.result and m.id != match.id]
    is_last_of_round = match.swiss_round and all(m.swiss_round != match.swiss_round for m in others_open)
    if not is_last_of_round:
        return set()
    leavers = {entry.number for entry in tournament.entries.values() if entry.withdrawal}
    return {tournament.draw.rounds[match.swiss_round - 1].bye, *leavers}


@every_kind
def test_against_a_dropped_match_a_win_never_lowers_a_player_and_a_loss_never_lifts_one(format_, scoring):
    rng, compared = random.Random(0), 0
    for tournament in all_moments(format_, scoring):
        open_matches = [m for m in tournament.matches() if m.is_paired and not m.result]
        if not (open_matches and (dropped := ended(tournament))):
            continue
        match = rng.choice(open_matches)
        outcome = rng.choice([outcome for outcome in played_outcomes(tournament, match) if outcome.winner])
        played = ended(results.enter(tournament, match, outcome, REFEREE, START).tournament)
        for before, after in zip(dropped.divisions, played.divisions, strict=True):
            assert before.places == after.places or before.division_name == match.division
        dropped, played = dropped.division(match.division), played.division(match.division)
        winner, loser, compared = outcome.winner, match.opponent_of(outcome.winner), compared + 1
        if not match.group:
            assert played.places[winner].first <= dropped.places[winner].last
            if dropped.ranking.playoff_counts:  # else this result is what makes the loser's seat count
                assert played.places[loser].last >= dropped.places[loser].first
            continue
        if played.draw.rounds[: len(dropped.draw.rounds)] != dropped.draw.rounds:
            continue  # a later round was paired again, so other matches are dropped too
        settled = sitting_out(tournament.division(match.division), match)
        ahead = [{p: ahead_in_table(t, p) - settled for p in match.players} for t in (dropped, played)]
        assert len(ahead[1][winner]) <= len(ahead[0][winner])
        assert len(ahead[1][loser]) >= len(ahead[0][loser])
    assert compared


@every_kind
def test_the_order_in_which_results_were_entered_changes_no_place(format_, scoring):
    for seed in SEEDS:
        rng, endings = random.Random(seed), []
        start = next(moments(format_, scoring, seed))
        outcomes, wanted = {}, rng.randint(3, 30)
        for is_first_run in (True, False, False):
            tournament = start
            while choices := [m for m in _open(tournament) if is_first_run or m.id in outcomes]:
                if is_first_run and len(outcomes) == wanted:
                    break
                match = rng.choice(choices)
                usual = played_outcomes(tournament, match)
                outcome = outcomes.setdefault(
                    match.id, rng.choice([*usual, Outcome(match.players[0], match.players[1:])])
                )
                tournament = results.enter(tournament, match, outcome, REFEREE, START).tournament
            over = ended(tournament)
            endings.append(
                over
                and (over.places, over.medallists, over.podium, category_awards(over), faculty_table(over))
            )
        assert endings[0] == endings[1] == endings[2]


def _open(tournament):
    return [*tournament.running.values(), *tournament.waiting]


@every_kind
def test_every_ending_has_one_order_and_one_deserving_holder_for_each_prize(format_, scoring):
    endings = filter(None, map(ended, all_moments(format_, scoring)))
    for whole, over in ((ending, division) for ending in endings for division in ending.divisions):
        places, awards = (
            over.places,
            [award for award in category_awards(whole) if over.is_drawn(award.player)],
        )
        assert not (awards and over.division_name)
        assert all(whole.places[player] == place for player, place in places.items())
        assert set(places) == {p for p in over.draw.players if not over.entries[p].is_unplaced}
        assert all(
            place.first == 1 + sum(other < place for other in places.values()) for place in places.values()
        )
        for number, holder in enumerate(over.podium, start=1):
            assert holder is None or places[holder] == Place(number, number)
        assert len({(a.category, a.place) for a in awards}) == len({a.player for a in awards}) == len(awards)
        for holder in (*filter(None, over.podium), *(award.player for award in awards)):
            matches = over.matches_of(holder)
            assert any(match.was_played for match in matches)
            for index, match in enumerate(matches):
                if match.round and match.result and holder in match.result.outcome.absent:
                    assert over.playoff.slot_of(match).id in over.playoff.bracket.drops  # it cost one life
                    assert any(later.was_played for later in matches[index:])
            if over.progress.ended_early and holder in over.podium:
                assert any(match.was_played and match.loser != holder for match in matches)
        in_playoff = over.ranking.runs_at_the_end
        for group in over.groups.values():
            in_table = [row for row in group.standings if row.place and row.player not in in_playoff]
            assert sorted(in_table, key=lambda row: places[row.player]) == in_table
            if len(over.groups) == 1 and not in_playoff:
                assert all(places[row.player] == Place(row.place, row.place) for row in in_table)
