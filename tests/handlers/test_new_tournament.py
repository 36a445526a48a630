from dataclasses import replace

from storage.snapshot import Dialogue
from tournament.settings import FormatSettings, Sets

TIMES = ("30 March", "[23:59]", "[21:00]")


async def club_summary(hall):
    return await hall.steps(hall.organiser, "/new", "[Club]", "Cup", "Hall", *TIMES, "[6]", "[4]")


async def call_off(hall):
    await hall.steps(hall.organiser, "/settings", "[Cancel the tournament]", "yes")


async def test_a_club_tournament_asks_for_sets_and_says_nothing_of_students(hall):
    await hall.steps(hall.organiser, "/new", "[Club]")
    said = ""
    for step in ("Cup", "Hall", *TIMES, "[6]", "[4]", "[Make it]", "/settings"):
        said += await hall.steps(hall.organiser, step)
        said += " ".join(button.text for button in hall.organiser.chat.last.buttons)
    assert [word for word in ("student", "rtu", "facult", "regulation") if word in said.lower()] == []
    made = hall.t.settings
    assert (made.is_for_students, made.format.kind, made.points.kind) == (False, "by_turnout", "match")
    assert (made.tables, made.sets) == (6, Sets(first_stage=4, playoff=5))


async def test_the_summary_chooses_the_format_and_a_cap_without_making_the_tournament(hall):
    first = await club_summary(hall)
    assert await hall.steps(hall.organiser, "[Choose the format]", "[Back]") == first
    chosen = await hall.steps(hall.organiser, "[Choose the format]", "[Swiss]", "[5]", "[No playoff]")
    capped = await hall.tap(hall.organiser, "Cap at")
    assert (hall.t, capped.startswith("Name: Cup")) == (None, True)
    await hall.say(hall.organiser, "yes")
    assert hall.t.settings.format == FormatSettings(kind="swiss", rounds=5)
    assert f"about {hall.t.settings.max_players} players" in chosen


async def test_the_next_club_tournament_keeps_the_rules_but_not_the_rounds(hall):
    await club_summary(hall)
    await hall.steps(hall.organiser, "[Choose the format]", "[Swiss]", "[5]", "[4]", "yes")
    await call_off(hall)
    assert "another club tournament" in await hall.say(hall.organiser, "/new")
    await hall.steps(hall.organiser, "Autumn Cup", *TIMES, "yes")
    made = hall.t.settings
    assert (hall.t.id, made.is_for_students, made.sets.first_stage) == (2, False, 4)
    assert made.format == FormatSettings(kind="swiss", playoff=4)


async def test_a_student_evening_and_a_club_tournament_can_follow_each_other(hall):
    await hall.create(scoring="regulation", regulation_url="https://example.org/rtu.pdf", contact="@olga")
    await call_off(hall)
    await club_summary(hall)
    await hall.say(hall.organiser, "yes")
    club = hall.t.settings
    assert (club.is_for_students, club.regulation_url, club.contact) == (False, None, "@olga")
    await call_off(hall)
    await hall.steps(hall.organiser, "/new", "[Student evening]", "[Hall]", *TIMES, "[4]", "[BMF]", "yes")
    made = hall.t.settings
    assert (made.name, made.ask_student_id, "BMF" in made.faculties) == ("RTU Novuss Tournament", True, True)
    assert (made.format, made.sets) == (FormatSettings(), Sets())


async def test_back_leads_to_the_first_choice(hall):
    assert "What kind" in await hall.steps(hall.organiser, "/new", "[Club]", "Cup", "[Back]", "[Back]")
    assert "faculties" in await hall.steps(hall.organiser, "Cup", "Hall", *TIMES, "[4]")


async def test_a_form_begun_before_there_was_a_choice_goes_on_as_a_student_evening(hall):
    await hall.say(hall.organiser, "/start")
    async with hall.change() as transaction:
        dialogue = Dialogue("new", {"name": "Cup", "venue": "Foyer"}, {"/back": ""}, transaction.now)
        transaction.save(replace(transaction.person(hall.organiser.id), dialogue=dialogue))
    await hall.steps(hall.organiser, *TIMES, "[4]", "[None]", "yes")
    assert (hall.t.settings.name, hall.t.settings.ask_student_id, hall.t.settings.faculties) == (
        "Cup",
        True,
        (),
    )
