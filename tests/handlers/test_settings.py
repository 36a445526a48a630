import pytest

from handlers.setup.screens import EDITABLE
from tournament.settings import FacultyPoints, FormatSettings, SeasonSettings, Sets

CLUB = {"faculties": (), "ask_student_id": False}


async def change(harness, label, *steps):
    await harness.open_setting(label)
    return await harness.steps(harness.organiser, *steps)


def labels(harness):
    return [button.text for button in harness.organiser.chat.last.buttons]


async def test_the_format_is_set_by_buttons_and_announced(harness):
    await harness.create()
    swiss = FormatSettings(kind="swiss", rounds=7, playoff=4)
    double = FormatSettings(kind="double_elimination", second_final=True)
    for taps, value, shown in (
        (["Groups", "6", "3"], FormatSettings(groups=6, advance=3), "6 groups, top 3"),
        (["Groups", "Back", "Swiss", "By turnout", "No playoff"], FormatSettings(kind="swiss"), "Swiss"),
        (["Knock-out"], FormatSettings(kind="knockout"), "Knock-out"),
        (["Everyone"], FormatSettings(kind="round_robin"), "Everyone plays everyone"),
        (["By turnout"], FormatSettings(kind="by_turnout"), "By turnout"),
        (["Swiss", "7", "4"], swiss, "Swiss, 7 rounds, top 4 to a playoff"),
        (["Double", "Yes"], double, "Double elimination, with a second final"),
    ):
        saved = await change(harness, "Format", *(f"[{tap}]" for tap in taps), "[Save]")
        assert harness.t.settings.format == value
        assert f"→ {shown}" in saved
        assert f"→ {shown}" in harness.news(harness.group)


@pytest.mark.parametrize(
    ("label", "taps", "key", "value", "shown"),
    [
        ("Sets", ["1", "1", "3"], "sets", Sets(final=3), "1 a match, 3 in the final"),
        ("Sets", ["4", "Keep the rest"], "sets", Sets(first_stage=4), "2 a win, 1 a draw, 0 a loss"),
        ("Scoring", ["each set"], "scoring", "sets", "1 for each set won"),
        ("Who enters", ["Players too"], "players_report", True, "Players too"),
        ("Categories", ["Women, Men"], "categories", ("Women", "Men"), "Women, Men"),
        (
            "Faculty points",
            ["12", "9", "Keep the rest"],
            "faculty_points",
            FacultyPoints(places=(12, 9, 6, 5)),
            "12 for 1st place, 9 for 2nd, 6 for 3rd",
        ),
    ],
)
async def test_the_rules_of_play_are_set_by_buttons_and_announced(harness, label, taps, key, value, shown):
    await harness.create()
    saved = await change(harness, label, *(f"[{tap}]" for tap in taps), "[Save]")
    assert getattr(harness.t.settings, key) == value
    assert f"→ {shown}" in saved
    assert f"→ {shown}" in harness.news(harness.group)


async def test_every_setting_is_on_one_screen_and_a_student_evening_sees_a_clubs_only_on_the_last(harness):
    await harness.create(form_url="https://example.org/apply")
    said = await harness.say(harness.organiser, "/settings")
    usual = labels(harness)[:-2]
    said += await harness.tap(harness.organiser, "More")
    more = labels(harness)[:-2]
    assert [word for word in ("fee", "season", "seeding", "apart") if word in said.lower()] == []
    await harness.tap(harness.organiser, "Fee, season")
    listed = [*usual, *more, *labels(harness)[:-1]]
    assert (len(usual), len(listed), len(set(listed))) == (11, len(EDITABLE), len(EDITABLE))


async def test_a_club_has_its_own_settings_on_the_first_screen(harness):
    await harness.create(**CLUB, categories=("Women", "Men"))
    best_five = SeasonSettings(name="2027", points=(10, 8, 6, 5, 4, 3, 2, 1), best=5)
    for label, taps, key, value in (
        ("Entry fee", ["3 €"], "fee", "3 €"),
        ("Seeding", ["By rating"], "seeding", "rating"),
        ("Season", ["2027", "25, 20", "All"], "season", SeasonSettings(name="2027")),
        ("Season", ["2027", "10, 8, 6", "5"], "season", best_five),
        ("A field apart", ["Women", "5"], "play_apart", {"Women": 5}),
        ("Who enters", ["Players too"], "players_report", True),
    ):
        harness.forget_news()
        await harness.steps(harness.organiser, "/settings", *(f"[{tap}]" for tap in (label, *taps, "Save")))
        assert getattr(harness.t.settings, key) == value
        assert "made a change" in harness.news(harness.group), label


async def test_a_season_is_typed_renamed_and_ended(harness):
    await harness.create(**CLUB)
    assert "could not use" in await change(harness, "Season", "Winter", "3, 2.5, 1")
    await harness.steps(harness.organiser, "5-3 1", "4", "yes")
    await change(harness, "Season", "Winter league", "[Keep the rest]", "yes")
    assert harness.t.settings.season == SeasonSettings(name="Winter league", points=(5, 3, 1), best=4)
    await change(harness, "Seeding", "[season]", "yes")
    assert "nobody is seeded" in await change(harness, "Season", "[No season]")
    await harness.say(harness.organiser, "yes")
    assert harness.t.settings.season is None


async def test_what_rests_on_another_setting_comes_after_it_and_goes_with_it(harness):
    await harness.create(**CLUB, form_url="https://example.org/apply", off_until_the_day=True)
    assert "categories come first" in await harness.open_setting("A field apart")
    await harness.steps(harness.organiser, "Women, Men, Juniors", "yes")
    for category in ("[Women]", "[Juniors]"):
        await change(harness, "A field apart", category, "[4]", "yes")
    await change(harness, "Categories", "[Women, Men]", "yes")
    assert harness.t.settings.play_apart == {"Women": 4}
    await change(harness, "A field apart", "[Women]", "[Never]", "yes")
    await change(harness, "Web form", "[Not set]", "yes")
    await change(harness, "Applications close", "[No deadline]", "yes")
    made = harness.t.settings
    assert (made.play_apart, made.off_until_the_day, made.applications_close) == ({}, False, made.draw_at)


@pytest.mark.parametrize(
    ("kind", "taps", "shown"),
    [("swiss", ["[4]"], "4 a match\n"), ("knockout", ["[3]", "[5]"], "3 a match, 5 in the final")],
)
async def test_sets_are_asked_and_shown_only_for_the_stages_that_are_played(harness, kind, taps, shown):
    await harness.create(format={"kind": kind}, sets={"playoff": 5})
    assert f"→ {shown}" in await change(harness, "Sets", *taps)


async def test_a_name_that_is_too_long_is_refused_in_characters(harness):
    await harness.create()
    assert "at most 200 characters" in await change(harness, "Name", "x" * 201)
    assert "Each name can have at most 40 characters" in await change(harness, "Categories", "x" * 41)
    assert "at most 8 items" in await harness.say(harness.organiser, "a,b,c,d,e,f,g,h,i")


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
