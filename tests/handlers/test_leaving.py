"""There is no way round the referee in mid-set, or round the organisers for a faculty."""

import pytest

from tests.tournaments import number


@pytest.fixture
async def pair(hall):
    """Five minutes into their set."""
    await hall.playing("ABCD", tables=1)
    await hall.wait(5)
    hall.forget_news()
    return hall.at_table(1)


async def test_a_wish_to_leave_is_carried_out_once_the_match_is_settled(hall, pair):
    leaver, other = pair
    await hall.steps(hall[leaver], "/withdraw", "yes")
    assert "asks to leave" in hall.news(hall.referee)
    await hall.wait(1)
    await hall.restart()
    await hall.play(f"{other}>{leaver}")
    assert hall.match(pair).was_played
    assert hall.export["players"][number(leaver) - 1]["status"] == "withdrawn"
    news = hall.news(hall[leaver])
    assert ("withdrawn, as you asked" in news, "up next" in news) == (True, False)


@pytest.mark.parametrize("who", ["the player", "the referee"])
async def test_a_wish_to_leave_can_be_taken_back(hall, pair, who):
    await hall.steps(hall[pair[0]], "/withdraw", "yes")
    person, label = (
        (hall.referee, "they stay") if who == "the referee" else (hall[pair[0]], "I stay after all")
    )
    await hall.tap(person, label)
    await hall.play(">".join(pair))
    assert hall.t.entries[number(pair[0])].is_active


async def test_erasure_in_mid_set_goes_to_the_referees_and_follows_by_itself(hall, pair):
    leaver, other = pair
    assert "told the referees" in await hall.steps(hall[leaver], "/forgetme", "yes")
    assert (hall.at_table(1), "asks to leave" in hall.news(hall.referee)) == (pair, True)
    await hall.play(f"{other}>{leaver}:3")
    entry = hall.t.entries[number(leaver)]
    assert (hall.match(pair).was_played, entry.name, entry.is_active) == (True, f"#{entry.number}", False)
    assert "I have erased your data" in hall.news(hall[leaver])
    assert hall[leaver].id not in hall.bot.store.snapshot.people


async def test_erasure_follows_also_when_that_match_ends_the_tournament(hall):
    await hall.playing("AB")
    await hall.play("A>B")
    await hall.wait(5)
    await hall.steps(hall["B"], "/forgetme", "yes")
    await hall.play("A>B")
    assert (hall.t.podium, hall.t.entries[2].name) == ((1, 2, None), "#2")


async def test_after_the_draw_only_staff_change_a_faculty_and_they_hear_of_other_changes(hall):
    await hall.with_players(3)
    await hall.go_to("26 16:19")
    await hall.steps(hall["A"], "/edit", "[Faculty]")
    await hall.go_to("26 16:21")
    assert "only the organisers can change it" in await hall.tap(hall["A"], "DITF")
    assert "only the organisers can change it" in await hall.steps(hall["A"], "/edit", "[Faculty]")
    await hall.steps(hall["A"], "/edit", "[Name]", "Anna Egle", "/edit", "[Student ID]", "191REB777")
    for staff in (hall.referee, hall.organiser):
        news = hall.news(staff)
        assert all(text in news for text in ("Anna Kalniņa → Anna Egle", "191REB001 → 191REB777"))
    assert hall.t.entries[1].faculty == "BIF"
