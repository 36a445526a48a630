"""The documents that reach a chat: at the end, from /export, and of earlier tournaments."""

from io import BytesIO

from pypdf import PdfReader

from tournament.rules import organising


def labels(user):
    return [button.text for button in user.chat.last.buttons]


def first_page(file):
    return PdfReader(BytesIO(file.content)).pages[0].extract_text()


async def finish(hall):
    await hall.playing("ABC")
    await hall.play("A>B A>C B>C A>B")


async def test_the_group_gets_the_picture_and_the_results_at_the_end(hall):
    await finish(hall)
    picture, results = [message.file for message in hall.group.from_bot if message.file]
    assert (picture.is_photo, results.name) == (True, "novuss-2027-03-26-results.pdf")
    assert "Anna Kalniņa" in first_page(results)


async def test_export_offers_only_what_the_tournament_has(hall):
    await hall.with_players(3, format={"kind": "round_robin"})
    await hall.say(hall.organiser, "/export")
    assert not [label for label in labels(hall.organiser) if "picture" in label or "results" in label]
    await hall.go_to("26 16:31")
    await hall.play("A>B A>C B>C")
    await hall.say(hall.organiser, "/export")
    offered = set(labels(hall.organiser))
    assert {"Public results (PDF)", "Public results (web page)", "Podium picture"} <= offered
    assert not {"Bracket picture", "Earlier tournaments"} & offered
    assert len([message for message in hall.group.from_bot if message.file]) == 2


async def test_the_documents_of_an_earlier_tournament_can_be_had_in_chat(hall):
    await finish(hall)
    await hall.create(name="Next Cup")
    await hall.steps(hall.organiser, "/export", "[Earlier tournaments]", "[2027-03-26 · Test Cup]")
    assert not [label for label in labels(hall.organiser) if "Poster" in label]
    await hall.tap(hall.organiser, "Public results (PDF)")
    assert "Anna Kalniņa" in first_page(hall.organiser.chat.last.file)

    assert "Diplomas are ready once" in await hall.say(hall.organiser, "/diplomas")
    await hall.tap(hall.organiser, "2027-03-26 · Test Cup")
    assert "for first place" in first_page(hall.organiser.chat.last.file)


async def test_many_earlier_tournaments_are_paged_and_only_those_with_winners_have_diplomas(hall):
    await finish(hall)
    for number in range(2, 11):
        await hall.create(name=f"Cup {number}")
        async with hall.change() as transaction:
            transaction.apply(organising.cancel(transaction.tournament, transaction.now))
    await hall.steps(hall.organiser, "/export", "[Earlier tournaments]")
    assert labels(hall.organiser)[0] == "2027-03-26 · Cup 9"
    await hall.tap(hall.organiser, "Earlier tournaments")
    assert labels(hall.organiser) == ["2027-03-26 · Test Cup"]
    await hall.steps(hall.organiser, "/diplomas", "[Earlier tournaments]")
    assert labels(hall.organiser) == ["2027-03-26 · Test Cup"]
