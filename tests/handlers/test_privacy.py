from datetime import timedelta

import pytest

from handlers.organisers.new_tournament import create
from rehearsal.telegram import Fault
from tests.tournaments import settings
from tournament.rules import organising


def stored_bytes(hall):
    return b"".join(file.read_bytes() for file in hall.database.parent.glob("novuss.db*"))


async def test_forgetting_removes_name_id_and_account_from_the_file_and_keeps_the_results(hall):
    await hall.create()
    person = hall.telegram.user(777_123_456, "Zigrīda")
    await hall.apply(person, "Zigrīda O'Hara", "191ZZZ777")
    for letter in "BC":
        await hall.apply(hall[letter], hall.name(letter), f"191REB00{letter}")
    await hall.go_to("26 16:30")
    hall.expects_trouble = True
    hall.telegram.faults.fail_next(
        Fault.SERVER_ERROR, chat_id=hall["B"].id, times=10_000
    )  # a receipt stays unsent
    hall.referee.send("/result 1 2 3")
    person.send("/forgetme"), person.send("yes")
    await hall.stage.settle()
    assert "I have erased your data" in hall.news(person)
    await hall.stop()
    for trace in ("Zigrīda", "Hara", "191ZZZ777", str(person.id)):
        assert trace.encode() not in stored_bytes(hall), trace
    await hall.start()
    assert hall.export["players"][0] == {
        "number": 1,
        "name": "#1",
        "faculty": "EEF",
        "category": None,
        "student_id": None,
        "telegram_id": None,
        "status": "withdrawn",
        "place": None,
    }
    assert "#1 beat Baiba Ozola" in await hall.say(hall.referee, "/log")
    assert "Zigr" not in hall.board("Standings").text


async def test_forgetting_reaches_earlier_tournaments_and_a_referees_signature(hall):
    await hall.playing("AB")
    await hall.play("A>B A>B")
    await hall.say(hall.referee, "/forgetme")
    await hall.say(hall.referee, "yes")
    assert "someone · entered Final" in await hall.say(hall.other_referee, "/log")
    async with hall.change() as transaction:
        create(
            transaction,
            settings(
                applications_close="2027-04-01", draw_at="2027-04-03T16:00", starts_at="2027-04-03T16:30"
            ),
        )
    await hall.say(hall["A"], "/forgetme")
    await hall.say(hall["A"], "yes")
    stored = stored_bytes(hall)
    assert ("Kalniņa".encode() in stored, b"191REB001" in stored, b"Rita" in stored) == (False, False, False)
    assert b"Baiba Ozola" in stored


async def test_the_last_organiser_must_hand_over_before_being_forgotten(hall):
    await hall.say(hall.organiser, "/forgetme")
    assert "last organiser" in await hall.say(hall.organiser, "yes")


async def test_student_ids_are_erased_a_set_time_after_the_tournament_and_the_inbox_is_pruned(hall):
    await hall.playing("AB", keep_student_ids_days=10)
    assert "erased 10 days after" in await hall.say(hall["C"], "/privacy")
    await hall.play("A>B A>B")
    for days, student_id in ((9, "191REB001"), (22, None)):
        hall.clock.move_to(hall.clock.now() + timedelta(days=days))
        await hall.stage.settle()
        assert hall.t.entries[1].student_id == student_id
    assert b"191REB001" not in stored_bytes(hall)
    assert hall["C"].id not in hall.bot.store.snapshot.people
    assert hall["A"].id in hall.bot.store.snapshot.people
    async with hall.bot.store.reading() as connection:
        assert [await connection.execute_fetchall(f"SELECT * FROM {box}") for box in ("inbox", "outbox")] == [
            [],
            [],
        ]


async def test_forgetting_leaves_alone_another_person_with_the_same_id_and_a_longer_name(hall):
    await hall.create()
    await hall.apply(hall["A"], "Baiba Ozol", "191REB002")
    for text in ("/withdraw", "yes"):
        await hall.say(hall["A"], text)
    await hall.apply(hall["B"], "Baiba Ozola", "191REB002")
    hall.referee.send("/players"), hall["A"].send("/forgetme"), hall["A"].send("yes")
    await hall.stage.settle()
    assert (hall.t.entries[2].name, hall.t.entries[2].telegram_id) == ("Baiba Ozola", hall["B"].id)


async def test_student_ids_are_erased_also_if_the_tournament_was_left_unfinished(hall):
    await hall.playing("AB", keep_student_ids_days=1)
    for days, student_id in ((1, "191REB001"), (3, None)):
        hall.clock.move_to(hall.clock.now() + timedelta(days=days))
        await hall.stage.settle()
        assert hall.t.entries[1].student_id == student_id


@pytest.mark.parametrize("is_in_an_earlier_tournament", [False, True])
async def test_forgetting_erases_the_reason_for_a_rejection(hall, is_in_an_earlier_tournament):
    await hall.with_players(2)
    for name, reason in (("Anna", "Expelled last autumn"), ("Baiba", "Plays elsewhere")):
        await hall.steps(hall.organiser, "/players", "[Review]", f"[{name}]", "[Reject]", reason)
    assert b"Expelled last autumn" in stored_bytes(hall)
    if is_in_an_earlier_tournament:
        async with hall.change() as transaction:
            transaction.apply(organising.cancel(transaction.tournament, transaction.now))
        await hall.create()
    await hall.steps(hall["A"], "/forgetme", "yes")
    await hall.stop()
    assert b"Expelled" not in stored_bytes(hall)
    assert b"Plays elsewhere" in stored_bytes(hall)
