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


async def test_at_the_end_the_group_gets_the_results_and_every_document_can_be_had_in_chat(harness):
    await harness.playing("ABC")
    assert "Diplomas are ready once" in await harness.say(harness.organiser, "/diplomas")
    await harness.play("A>B A>C B>C A>B")
    picture, results = [message.file for message in harness.group.from_bot if message.file]
    assert (picture.is_photo, results.name) == (True, "novuss-2027-03-26-results.pdf")
    assert "Anna Kalniņa" in first_page(results)

    await harness.say(harness.organiser, "/export")
    menu, received = harness.organiser.chat.last, {}
    for button in menu.buttons:
        await harness.tap(harness.organiser, button.text, menu)
        received[button.text] = harness.organiser.chat.last.file
    assert len({file.content for file in received.values()}) == 11
    assert "Centis Liepa" in PdfReader(BytesIO(received["Diplomas"].content)).pages[2].extract_text()
    await harness.say(harness["A"], "/bracket")
    assert harness["A"].chat.last.file.is_photo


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


async def test_earlier_tournaments_are_paged_and_give_their_documents_and_any_diplomas(harness):
    await harness.playing("AB")
    await harness.play("A>B A>B")
    await harness.create(name="Cup 2")
    await harness.steps(harness.organiser, "/export", "[Earlier tournaments]", "[2027-03-26 · Test Cup]")
    assert not [label for label in labels(harness.organiser) if "Poster" in label]
    await harness.tap(harness.organiser, "Public results (PDF)")
    assert "Anna Kalniņa" in first_page(harness.organiser.chat.last.file)

    assert "Diplomas are ready once" in await harness.say(harness.organiser, "/diplomas")
    await harness.tap(harness.organiser, "2027-03-26 · Test Cup")
    assert "for first place" in first_page(harness.organiser.chat.last.file)

    for number in range(3, 11):
        async with harness.change() as transaction:
            transaction.apply(organising.cancel(transaction.tournament, transaction.now))
        await harness.create(name=f"Cup {number}")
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
