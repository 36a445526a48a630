"""The documents that reach a chat: at the end, from /export, and of earlier tournaments."""

from io import BytesIO

from pypdf import PdfReader

from tests.views.test_documents import scene_of
from tournament.rules import organising
from views.documents import DocumentKind, render


def labels(user):
    return [button.text for button in user.chat.last.buttons]


def first_page(file):
    return PdfReader(BytesIO(file.content)).pages[0].extract_text()


async def finish(harness):
    await harness.playing("ABC")
    await harness.play("A>B A>C B>C A>B")


async def test_the_group_gets_the_picture_and_the_results_at_the_end(harness):
    await finish(harness)
    picture, results = [message.file for message in harness.group.from_bot if message.file]
    assert (picture.is_photo, results.name) == (True, "novuss-2027-03-26-results.pdf")
    assert "Anna Kalniņa" in first_page(results)


async def test_export_offers_only_what_the_tournament_has(harness):
    await harness.with_players(3, format={"kind": "round_robin"})
    await harness.say(harness.organiser, "/export")
    assert not [label for label in labels(harness.organiser) if "picture" in label or "results" in label]
    await harness.go_to("26 16:31")
    await harness.play("A>B A>C B>C")
    await harness.say(harness.organiser, "/export")
    offered = set(labels(harness.organiser))
    assert {"Public results (PDF)", "Public results (web page)", "Podium picture"} <= offered
    assert not {"Bracket picture", "Earlier tournaments"} & offered
    assert len([message for message in harness.group.from_bot if message.file]) == 2


async def test_the_documents_of_an_earlier_tournament_can_be_had_in_chat(harness):
    await finish(harness)
    await harness.create(name="Next Cup")
    await harness.steps(harness.organiser, "/export", "[Earlier tournaments]", "[2027-03-26 · Test Cup]")
    assert not [label for label in labels(harness.organiser) if "Poster" in label]
    await harness.tap(harness.organiser, "Public results (PDF)")
    assert "Anna Kalniņa" in first_page(harness.organiser.chat.last.file)

    assert "Diplomas are ready once" in await harness.say(harness.organiser, "/diplomas")
    await harness.tap(harness.organiser, "2027-03-26 · Test Cup")
    assert "for first place" in first_page(harness.organiser.chat.last.file)


async def test_many_earlier_tournaments_are_paged_and_only_those_with_winners_have_diplomas(harness):
    await finish(harness)
    for number in range(2, 11):
        await harness.create(name=f"Cup {number}")
        async with harness.change() as transaction:
            transaction.apply(organising.cancel(transaction.tournament, transaction.now))
    await harness.steps(harness.organiser, "/export", "[Earlier tournaments]")
    assert labels(harness.organiser)[0] == "2027-03-26 · Cup 9"
    await harness.tap(harness.organiser, "Earlier tournaments")
    assert labels(harness.organiser) == ["2027-03-26 · Test Cup"]
    await harness.steps(harness.organiser, "/diplomas", "[Earlier tournaments]")
    assert labels(harness.organiser) == ["2027-03-26 · Test Cup"]


async def test_the_brackets_picture_is_in_the_tournaments_language_whoever_asks(harness):
    await harness.playing("ABCD", language="lv")
    await harness.say(harness.organiser, "/bracket")
    picture = render(DocumentKind.BRACKET, scene_of(harness.t, "lv"))
    assert harness.organiser.chat.last.file.content == picture.content
