from dataclasses import replace

from storage.snapshot import Dialogue
from tournament.settings import FormatSettings, Sets

TIMES = ("30 March", "[23:59]", "[21:00]")


async def club_summary(harness):
    return await harness.steps(harness.organiser, "/new", "[Club]", "Cup", "Hall", *TIMES, "[6]", "[4]")


async def call_off(harness):
    await harness.steps(harness.organiser, "/settings", "[Cancel the tournament]", "yes")


async def test_a_club_tournament_asks_for_sets_and_says_nothing_of_students(harness):
    await harness.steps(harness.organiser, "/new", "[Club]")
    said = ""
    for step in ("Cup", "Hall", *TIMES, "[6]", "[4]", "[Make it]", "/settings"):
        said += await harness.steps(harness.organiser, step)
        said += " ".join(button.text for button in harness.organiser.chat.last.buttons)
    assert [word for word in ("student", "rtu", "facult", "regulation") if word in said.lower()] == []
    made = harness.t.settings
    assert (made.is_for_students, made.format.kind, made.points.kind) == (False, "by_turnout", "match")
    assert (made.tables, made.sets) == (6, Sets(first_stage=4, playoff=5))


async def test_the_summary_chooses_the_format_and_a_cap_without_making_the_tournament(harness):
    first = await club_summary(harness)
    assert await harness.steps(harness.organiser, "[Choose the format]", "[Back]") == first
    chosen = await harness.steps(harness.organiser, "[Choose the format]", "[Swiss]", "[5]", "[No playoff]")
    capped = await harness.tap(harness.organiser, "Cap at")
    assert (harness.t, capped.startswith("Name: Cup")) == (None, True)
    await harness.say(harness.organiser, "yes")
    assert harness.t.settings.format == FormatSettings(kind="swiss", rounds=5)
    assert f"about {harness.t.settings.max_players} players" in chosen


async def test_the_next_club_tournament_keeps_the_rules_but_not_the_rounds(harness):
    await club_summary(harness)
    await harness.steps(harness.organiser, "[Choose the format]", "[Swiss]", "[5]", "[4]", "yes")
    await call_off(harness)
    assert "another club tournament" in await harness.say(harness.organiser, "/new")
    await harness.steps(harness.organiser, "Autumn Cup", *TIMES, "yes")
    made = harness.t.settings
    assert (harness.t.id, made.is_for_students, made.sets.first_stage) == (2, False, 4)
    assert made.format == FormatSettings(kind="swiss", playoff=4)


async def test_a_student_evening_and_a_club_tournament_can_follow_each_other(harness):
    await harness.create(scoring="regulation", regulation_url="https://example.org/rtu.pdf", contact="@olga")
    await call_off(harness)
    await club_summary(harness)
    await harness.say(harness.organiser, "yes")
    club = harness.t.settings
    assert (club.is_for_students, club.regulation_url, club.contact) == (False, None, "@olga")
    await call_off(harness)
    await harness.steps(
        harness.organiser, "/new", "[Student evening]", "[Hall]", *TIMES, "[4]", "[BMF]", "yes"
    )
    made = harness.t.settings
    assert (made.name, made.ask_student_id, "BMF" in made.faculties) == ("RTU Novuss Tournament", True, True)
    assert (made.format, made.sets) == (FormatSettings(), Sets())


async def test_back_leads_to_the_first_choice(harness):
    assert "What kind" in await harness.steps(harness.organiser, "/new", "[Club]", "Cup", "[Back]", "[Back]")
    assert "faculties" in await harness.steps(harness.organiser, "Cup", "Hall", *TIMES, "[4]")


async def test_a_form_begun_before_there_was_a_choice_goes_on_as_a_student_evening(harness):
    await harness.say(harness.organiser, "/start")
    async with harness.change() as transaction:
        dialogue = Dialogue("new", {"name": "Cup", "venue": "Foyer"}, {"/back": ""}, transaction.now)
        transaction.save(replace(transaction.person(harness.organiser.id), dialogue=dialogue))
    await harness.steps(harness.organiser, *TIMES, "[4]", "[None]", "yes")
    assert (harness.t.settings.name, harness.t.settings.ask_student_id, harness.t.settings.faculties) == (
        "Cup",
        True,
        (),
    )
