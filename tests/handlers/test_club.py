"""A tournament that asks for no faculty, or no student ID, or neither."""

import re
from functools import cache
from io import BytesIO

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from tests.handlers.test_import import send_sheet
from views.language import LANGUAGES, words_in

CLUB = {"faculties": [], "ask_student_id": False, "venue": "Town hall"}
OF_STUDENTS = re.compile(
    r"\bRTU\b|\bstud|facult|fakult|apliecīb|rector|rektor|sports office|sporta centr", re.I
)
LOOKING = ("/start", "/help", "/me", "/info", "/players", "/privacy", "/tables", "/standings")


@cache
def text_of_pdf(content):
    # Letter-spaced headings come out with spaces inside their words.
    text = " ".join(page.extract_text() for page in PdfReader(BytesIO(content)).pages)
    return f"{text} {text.replace(' ', '')}"


def text_of(file):
    if file.name.endswith(".pdf"):
        return text_of_pdf(file.content)
    if file.name.endswith(".xlsx"):
        return str([(sheet.title, list(sheet.values)) for sheet in load_workbook(BytesIO(file.content))])
    return file.content.decode() if file.name.endswith((".csv", ".txt")) else ""


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_club_hears_nothing_of_students_from_the_welcome_to_the_diplomas(harness, language):
    def key(name):
        return f"[{words_in(language).plain(name)}]"

    olga, rita, players = harness.organiser, harness.referee, [harness[letter] for letter in "ABCD"]
    for person in (olga, rita, harness.other_referee, *players):
        person.set_language(language)
    await harness.create(**CLUB, language=language, categories=["Women", "Men"], format={"kind": "swiss"})
    since = len(harness.telegram.traffic)
    await send_sheet(harness, b"1;2\n3;4\n")
    await send_sheet(harness, "Name\nDārta Egle\nZane Gulbe\nZane Gulbis\n".encode())
    await harness.say(olga, "yes")
    for player, name in zip(
        players, ("Anna Kalniņa", "Anna Kalniņa", "Centis Liepa", "Dārta Egle"), strict=True
    ):
        await harness.steps(player, "/start", "/apply", "?", name, "Juniors", "[Women]", "yes")
    await harness.steps(olga, key("button-link"), "/players", key("button-review"), "[Zane Gulbis]")
    await send_sheet(harness, "Name\nAnna Kalniņa\n".encode())
    await harness.steps(players[1], "/edit", key("detail-name"), "Baiba Ozola", "/forgetme", "/cancel")
    await harness.steps(
        rita, "/add", "Zane Gulbe", "[Men]", "/cancel", "/add Ivo Koks\nJuris Koks", "[Men]", "/cancel"
    )
    await harness.steps(olga, "/draw", "/here", "/staff", "/export", key("button-document-protocol_pdf"))
    await harness.go_to("26 16:30")
    for person in (olga, rita, players[0]):
        await harness.steps(person, *LOOKING)
    while not harness.t.podium:
        match = next(iter(harness.t.running.values()))
        await harness.steps(rita, "/desk", "/result {} {}".format(*sorted(match.players)))
    await harness.steps(olga, *LOOKING, "/log", "/diplomas", "/export", key("button-database"))
    menu = next(message for message in reversed(olga.chat.from_bot) if message.buttons)
    for button in menu.buttons:
        await harness.tap(olga, button.text, menu)
    await harness.steps(players[2], "/forgetme", "yes")

    # The traffic has every version of an edited message, and the buttons and toasts too.
    said = [str(call.params) for call in harness.telegram.traffic[since:]]
    files = [m.file for person in (olga, *players) for m in person.chat.from_bot if m.file]
    menus = [str(person.commands) for person in (olga, rita, *players)]
    assert {file.name.rpartition(".")[2] for file in files} >= {"pdf", "xlsx", "csv"}
    assert any("Centis Liepa" in text for text in said)
    assert all("privacy" in menu for menu in menus)
    assert [text for text in (*said, *menus, *map(text_of, files)) if OF_STUDENTS.search(text)] == []


@pytest.mark.parametrize(
    ("values", "questions"),
    [
        ({}, ["1/3 What is", "2/3 Which is your faculty", "3/3 Type your student ID"]),
        ({"faculties": []}, ["1/2 What is", "2/2 Type your student ID"]),
        ({"ask_student_id": False}, ["1/2 What is", "2/2 Which is your faculty"]),
        (CLUB | {"categories": ["Women"]}, ["1/2 What is", "2/2 Which is your category"]),
        (CLUB, ["What is"]),
    ],
)
async def test_the_form_asks_and_counts_only_what_the_tournament_needs(harness, values, questions):
    answers = {"is": "Anna Kalniņa", "faculty": "BIF", "ID": "191REB001", "category": "Women"}
    await harness.create(**values)
    shown = await harness.say(harness["A"], "/apply")
    for question in questions:
        assert any(line.startswith(question) for line in shown.splitlines())
        shown = await harness.say(harness["A"], answers[question.split()[-1]])
    assert ("faculty" in shown, "student ID" in shown) == (
        "faculty" in str(questions),
        "ID" in str(questions),
    )
    assert questions[-1] in await harness.tap(harness["A"], "Back")
    assert "You are in" in await harness.steps(harness["A"], answers[questions[-1].split()[-1]], "yes")
    await harness.say(harness["A"], "/edit")
    assert len(harness["A"].chat.from_bot[-1].buttons) == len(questions)


async def test_a_name_alone_claims_a_guests_entry_once_an_organiser_agrees(harness):
    await harness.create(**CLUB)
    assert "is added" in await harness.say(harness.referee, "/add Anna Kalniņa, 191REB001")
    assert "I have asked the organisers" in await harness.steps(harness["A"], "/apply", "kalnina anna", "yes")
    assert harness.t.entries[1].telegram_id is None
    await harness.tap(harness.organiser, words_in("en").plain("button-link"))
    (entry,) = harness.t.entries.values()
    assert (entry.name, entry.student_id, entry.telegram_id) == ("Anna Kalniņa", None, harness["A"].id)


async def test_a_namesake_gets_an_entry_and_the_staff_are_told(harness):
    await harness.create(**CLUB)
    for letter in "AB":
        assert "You are in" in await harness.steps(harness[letter], "/apply", "Anna Kalniņa", "yes")
    assert "one person may have entered twice" in harness.news(harness.organiser)


async def test_ids_that_are_no_longer_asked_for_are_still_owned_up_to(harness):
    await harness.with_players(1, ask_student_id=False)
    assert "Student IDs are erased 30 days after the tournament. Results" in await harness.say(
        harness["A"], "/privacy"
    )


async def test_add_says_what_it_does_not_save(harness):
    await harness.create()
    for name, more in (("Zane Gulbe", ""), ("Ieva Lapsa", "\nIvo Koks, EEF")):
        answer = await harness.say(harness.referee, f"/add {name}, EEF, comes <late>{more}")
        assert f"{name}: “comes <late>” is not saved" in answer
    assert [entry.faculty for entry in harness.t.entries.values()] == ["EEF"] * 3
