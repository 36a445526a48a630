import pytest

from handlers.setup.screens import EDITABLE
from tournament.settings import FacultyPoints, FormatSettings, Sets


async def change(harness, label, *steps):
    await harness.open_setting(label)
    return await harness.steps(harness.organiser, *steps)


def labels(harness):
    return [button.text for button in harness.organiser.chat.last.buttons]


@pytest.mark.parametrize(
    ("label", "taps", "key", "value", "shown"),
    [
        ("Format", ["Knock-out"], "format", FormatSettings(kind="knockout"), "Knock-out"),
        ("Format", ["Everyone"], "format", FormatSettings(kind="round_robin"), "Everyone plays everyone"),
        ("Format", ["By turnout"], "format", FormatSettings(kind="by_turnout"), "By turnout"),
        ("Format", ["Groups", "6", "3"], "format", FormatSettings(groups=6, advance=3), "6 groups, top 3"),
        (
            "Format",
            ["Swiss", "7", "4"],
            "format",
            FormatSettings(kind="swiss", rounds=7, playoff=4),
            "Swiss, 7 rounds, top 4 to a playoff",
        ),
        (
            "Format",
            ["Groups", "Back", "Swiss", "By turnout", "No playoff"],
            "format",
            FormatSettings(kind="swiss"),
            "Swiss",
        ),
        ("Sets", ["1", "1", "3"], "sets", Sets(final=3), "1 a match, 3 in the final"),
        ("Sets", ["4", "Keep the rest"], "sets", Sets(first_stage=4), "2 a win, 1 a draw, 0 a loss"),
        ("Scoring", ["each set"], "scoring", "sets", "1 for each set won"),
        ("Players report", ["Yes"], "players_report", True, "Yes"),
        ("Categories", ["Women, Men"], "categories", ("Women", "Men"), "Women, Men"),
        (
            "Faculty points",
            ["12", "9", "Keep the rest"],
            "faculty_points",
            FacultyPoints(places=(12, 9, 6, 5)),
            "12 9 6 5 3 2 1",
        ),
    ],
)
async def test_the_rules_of_play_are_set_by_buttons_and_announced(harness, label, taps, key, value, shown):
    await harness.create()
    saved = await change(harness, label, *(f"[{tap}]" for tap in taps), "[Save]")
    assert getattr(harness.t.settings, key) == value
    assert f"→ {shown}" in saved
    assert f"→ {shown}" in harness.news(harness.group)


async def test_every_setting_is_on_one_of_two_screens_and_the_first_is_short(harness):
    await harness.create()
    await harness.say(harness.organiser, "/settings")
    usual = labels(harness)[:-2]
    await harness.tap(harness.organiser, "More")
    assert (len(usual), len({*usual, *labels(harness)[:-1]})) == (10, len(EDITABLE))


async def test_without_faculties_or_ids_their_settings_are_hidden(harness):
    await harness.create()
    await change(harness, "Faculties", "[None]", "yes")
    await change(harness, "Ask for a student ID", "[No]", "yes")
    assert not harness.t.settings.is_for_students
    await harness.steps(harness.organiser, "/settings", "[More]")
    assert not {"Faculty points", "Days to keep IDs"} & set(labels(harness))


async def test_a_part_that_cannot_be_is_asked_again_with_the_reason(harness):
    await harness.create()
    assert "must be odd" in await change(harness, "Sets", "[3]", "2")
    assert "3 a match, 5 in a playoff" in await harness.steps(harness.organiser, "5", "[As in the playoff]")
    assert "needs at least two" in await change(harness, "Format", "[Groups]", "[1]", "[1]")
    assert "at least 0" in await change(harness, "Faculty points", "-3")


async def test_the_usual_scoring_goes_on_following_the_sets(harness):
    await harness.create(scoring="sets")
    await change(harness, "Scoring", "[2 a win, 1 a loss]", "yes")
    assert "nothing has changed" in await change(harness, "Scoring", "[2 a win, 1 a loss]")
    await change(harness, "Sets", "4 3 3", "yes")
    assert harness.t.settings.points.kind == "match"
    assert "no points for one" in await change(harness, "Scoring", "[2 a win, 1 a loss]")


@pytest.mark.parametrize("chat", [{}, {"chat": None}])
async def test_the_reply_names_only_those_who_are_told(harness, chat):
    await harness.with_players(2, **chat)
    for label, text in (("Time zone", "UTC"), ("Contact", "@olga"), ("Prizes", "Cake"), ("Tables", "2")):
        saved = await change(harness, label, text, "yes")
        assert ("the players" in saved) == bool(harness.told()) == (label == "Time zone")
        assert ("the group chat" in saved) == ("made a change" in harness.news(harness.group))
