"""/forgetme keeps its word: on earlier boards too, and for good."""

from dataclasses import replace

import pytest

from tests.tournaments import START, settings, started, with_players
from tournament.details import Details
from tournament.formats.plan import Draw, Format
from tournament.refusal import Reason, Refusal
from tournament.rules import applications, attendance, organising, striking_out
from views import actions
from views.button_data import encode


async def finish(harness):
    await harness.playing("AB")
    await harness.play("A>B A>B")
    return list(harness.group.pinned)


async def cancel(harness):
    async with harness.change() as transaction:
        transaction.apply(organising.cancel(transaction.tournament, transaction.now))


async def test_the_name_goes_from_the_boards_of_earlier_tournaments_and_nothing_new_is_posted(harness):
    harness.expects_trouble = True
    deleted, *boards = reversed(await finish(harness))
    await harness.create()
    await cancel(harness)
    await harness.create()
    await harness.restart()
    harness.group.delete(deleted)
    posted = len(harness.group.from_bot)
    harness.forget_news()
    assert all("Kalniņa" in board.text for board in boards)
    await harness.steps(harness["A"], "/forgetme", "yes")
    assert [("Kalniņa" in board.text, "#1" in board.text) for board in boards] == [(False, True)] * 3
    assert (len(harness.group.from_bot), harness.group.pinned) == (posted, [])
    assert "Baiba" in boards[-1].text
    await harness.steps(harness["B"], "/forgetme", "yes")
    assert "Baiba" not in boards[-1].text
    assert "⚠" not in harness.news(harness.organiser)


async def test_the_name_goes_from_boards_that_were_left_in_another_chat(harness):
    await harness.playing("ABCD")
    left = harness.board("Standings")
    await harness.say(harness.organiser, "/here", harness.telegram.group(-1002, "Other"))
    await harness.play_groups()
    await harness.steps(harness["D"], "/forgetme", "yes")
    assert ("Egle" in left.text, "#4" in left.text) == (False, True)


@pytest.mark.parametrize("trial_uses_the_group", [False, True])
async def test_the_name_goes_from_last_times_boards_also_during_a_trial(harness, trial_uses_the_group):
    standings, *_ = await finish(harness)
    await harness.steps(harness.organiser, "/new", "[Hold a trial]", "[Start the trial]")
    if trial_uses_the_group:
        await harness.say(harness.organiser, "/here", harness.group)
    await harness.steps(harness["A"], "/forgetme", "yes")
    await harness.tap(harness.organiser, "End the trial")
    assert ("Kalniņa" in standings.text, "Baiba" in standings.text) == (False, True)


async def test_what_stays_is_said_first_and_the_faculty_of_someone_never_drawn_goes(harness):
    await harness.with_players(2)
    await cancel(harness)
    await harness.with_players(2)
    question = await harness.say(harness["A"], "/forgetme")
    assert all(words in question for words in ("What stays", "in the draw, any faculty", "backups"))
    await harness.say(harness["A"], "yes")
    assert await faculties_of(harness, 1) == [None, None]


async def test_a_player_of_a_field_apart_counts_as_drawn(harness):
    await harness.with_players(4, categories=["Women"], play_apart={"Women": 2})
    async with harness.change() as transaction:
        tournament = transaction.tournament
        women = (replace(tournament.entries[number], category="Women") for number in (1, 2))
        apart = Draw(1, transaction.now, (1, 2), Format(1, 2), division="Women", first_group=1)
        draw = Draw(1, transaction.now, (3, 4), Format(1, 2), apart=(apart,))
        transaction.update(tournament=replace(tournament.with_entries(*women), draw=draw).derived_from({}))
    await cancel(harness)
    await harness.create()
    await harness.steps(harness["A"], "/forgetme", "yes")
    assert await faculties_of(harness, 1) == [settings().faculties[0]]


async def faculties_of(harness, number):
    """In each tournament."""
    query = "SELECT nullif(json_extract(facts, '$.faculty'), '') FROM entries WHERE number = ?"
    async with harness.bot.store.reading() as connection:
        return [faculty for (faculty,) in await connection.execute_fetchall(query, (number,))]


async def test_no_button_offers_to_bring_an_erased_player_back_and_an_old_one_is_refused(harness):
    await harness.playing("ABCD", tables=1)
    letter = min(set("ABCD") - set(harness.at_table(1)))
    number = harness[letter].id - 1000
    await harness.steps(harness[letter], "/forgetme", "yes")
    news = next(m for m in harness.referee.chat.from_bot if f"#{number}" in m.text and "has left" in m.text)
    assert news.buttons == []
    await harness.say(harness.organiser, f"/players {number}")
    assert not any("back" in button.text.lower() for button in harness.organiser.chat.last.buttons)
    press = harness.referee.press_data(encode(actions.Reinstate(number), harness.t), news)
    await harness.stage.settle()
    assert "was erased on request" in press.answer


@pytest.mark.parametrize(
    "rule",
    [
        lambda tournament: attendance.reinstate(tournament, 1, START),
        lambda tournament: applications.edit(tournament, 1, Details("Anna Kalniņa")),
        lambda tournament: applications.link(tournament, 1, 777),
    ],
)
def test_an_erased_entry_cannot_be_brought_back_renamed_or_given_an_account(rule):
    left = attendance.withdraw(with_players(3), 1, START).tournament
    with pytest.raises(Refusal) as refused:
        rule(applications.forget(left, 1).tournament)
    assert refused.value.reason is Reason.ERASED


def test_taking_back_an_erased_players_disqualification_does_not_return_them_to_play():
    erased = applications.forget(striking_out.disqualify(started(4, 1), 1, START).tournament, 1).tournament
    entry = striking_out.take_disqualification_back(erased, 1, START).tournament.entries[1]
    assert (entry.is_disqualified, entry.is_active) == (False, False)
