"""The made-up people play every format to the podium, and `rehearse` takes its options."""

import re
from collections import Counter

import pytest

from bot.cli.examples import club_file, example_file
from bot.cli.rehearse import played_as
from bot.cli.staging import staged_evening
from bot.cli.tournament_file import read_tournament_file
from tests.bot_api_spec import also_check_spec
from tests.cli import EXAMPLE
from tournament.formats.plan import FormatKind
from tournament.settings import TIMES

pytestmark = pytest.mark.usefixtures("fewer_redrawings")

CLUB = EXAMPLE.with_name("club.toml")


async def played(file, players, seed=1):
    async with staged_evening(file, players, seed) as (evening, bot):
        await evening.take_applications()
        await evening.open_check_in()
        await evening.go_to(file.starts_at)
        while await evening.play_one_match():
            pass
        assert evening.is_over
        also_check_spec(evening.stage.telegram.traffic)
        return evening, bot.store.snapshot.tournament


@pytest.mark.parametrize(
    ("kind", "sets", "players", "lengths"),
    [
        (FormatKind.GROUPS, 2, 4, {2: 6, 1: 1}),
        (FormatKind.ROUND_ROBIN, None, 3, {1: 3}),
        (FormatKind.KNOCKOUT, 3, 5, {3: 5}),
        (FormatKind.DOUBLE_ELIMINATION, 3, 5, {3: 8}),
    ],
)
async def test_every_format_reaches_the_podium(kind, sets, players, lengths):
    evening, tournament = await played(played_as(example_file(), kind, sets), players)
    assert tournament.draw.format.kind is kind
    assert Counter(tournament.length_of(match).sets for match in tournament.matches()) == lengths
    assert evening.referees.results_entered == sum(lengths.values())
    assert len(tournament.places) == players


async def test_a_clubs_swiss_has_wins_and_draws_by_buttons_and_typed_and_lasts_its_sets():
    file = read_tournament_file(CLUB)
    evening, tournament = await played(file, players=5, seed=3)  # with which each referee enters a draw
    matches = list(tournament.matches())
    assert (len(tournament.draw.players), len(matches)) == (5, 10)  # the day has room for all to meet
    assert {entry.category for entry in tournament.entries.values()} == {"Women", "Men"}
    ways = {(match.entered.by, match.result.outcome.is_draw) for match in matches}
    assert len(ways) == 4
    typist = evening.referee_users[1]
    assert len(re.findall(r"/result \d \d \d:\d", typist.chat.transcript())) == 5
    assert (evening.stage.clock.now() - file.starts_at).total_seconds() > 5 * 3 * 5 * 60  # rounds of 3+ sets


def test_the_built_in_club_is_the_example_file_on_another_day():
    built_in, example = club_file(), read_tournament_file(CLUB)
    its_own = {*TIMES, "fee", "season"}
    assert built_in.model_dump(exclude=its_own) == example.model_dump(exclude=its_own)


async def test_a_club_begins_with_two_stages_whose_regulars_the_applicants_are():
    async with staged_evening(club_file(), players=6, seed=1) as (evening, bot):
        before = bot.store.snapshot.club
        await evening.take_applications()
        after = bot.store.snapshot.club
    assert [len(stage.placings) for stage in before.in_order] == [8, 8, 0]
    assert len(after.in_order[-1].regulars & before.regulars.keys()) >= 5
    assert not after.shared_names


def test_the_terminal_shows_a_clubs_podium(cli):
    shown = cli("rehearse", "--auto", "--club", "--kind", "round_robin", "--sets", 6, "--players", 3).out
    assert all(text in shown for text in ("Round robin", "🥉", "played 3 matches"))


def test_made_up_women_play_apart_to_a_podium_of_their_own(cli):
    shown = cli(
        "rehearse", "--auto", "--club", "--apart", "--kind", "knockout", "--sets", 1, "--players", 8
    ).out
    assert "▸ Main field\n🥇" in shown
    assert "▸ Women\n🥇" in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--kind", "knockout", "--sets", 4], "must be odd"),
        (["--kind", "round_robin", "--players", 21], "up to 20"),
        (["--kind", "double_elimination", "--players", 129], "up to 128"),
        (["--club", CLUB], "in place of a file"),
        (["--no-tournament"], "make it yourself"),
    ],
)
def test_options_that_do_not_go_together_are_refused(cli, arguments, cause):
    assert cause in cli("rehearse", "--auto", *arguments).err
