from datetime import timedelta

import pytest

from handlers.app.creating import create
from rehearsal.telegram import Fault
from tests.tournaments import settings
from tournament.rules import organising


def stored_bytes(harness):
    return b"".join(file.read_bytes() for file in harness.database.parent.glob("novuss.db*"))


async def test_forgetting_removes_name_id_and_account_from_the_file_and_keeps_the_results(harness):
    await harness.create()
    person = harness.telegram.user(777_123_456, "Zigrīda")
    await harness.apply(person, "Zigrīda O'Hara", "191ZZZ777")
    for letter in "BC":
        await harness.apply(harness[letter], harness.name(letter), f"191REB00{letter}")
    await harness.go_to("26 16:30")
    harness.expects_trouble = True
    harness.telegram.faults.fail_next(
        Fault.SERVER_ERROR, chat_id=harness["B"].id, times=10_000
    )  # a receipt stays unsent
    harness.referee.send("/result 1 2 3")
    person.send("/forgetme"), person.send("yes")
    await harness.stage.settle()
    assert "I have erased your data" in harness.news(person)
    await harness.stop()
    for trace in ("Zigrīda", "Hara", "191ZZZ777", str(person.id)):
        assert trace.encode() not in stored_bytes(harness), trace
    await harness.start()
    kept = {key: value for key, value in harness.export["players"][0].items() if value is not None}
    assert kept == {"number": 1, "name": "#1", "faculty": "EEF", "status": "withdrawn"}
    assert "#1 beat Baiba Ozola" in await harness.say(harness.referee, "/log")
    assert "Zigr" not in harness.board("Standings").text


async def test_forgetting_reaches_earlier_tournaments_and_a_referees_signature(harness):
    await harness.playing("AB")
    await harness.play("A>B A>B")
    await harness.say(harness.referee, "/forgetme")
    await harness.say(harness.referee, "yes")
    assert "someone · entered Final" in await harness.say(harness.other_referee, "/log")
    async with harness.change() as transaction:
        create(
            transaction,
            settings(
                applications_close="2027-04-01", draw_at="2027-04-03T16:00", starts_at="2027-04-03T16:30"
            ),
        )
    await harness.say(harness["A"], "/forgetme")
    await harness.say(harness["A"], "yes")
    stored = stored_bytes(harness)
    assert ("Kalniņa".encode() in stored, b"191REB001" in stored, b"Rita" in stored) == (False, False, False)
    assert b"Baiba Ozola" in stored


async def test_the_last_organiser_must_hand_over_before_being_forgotten(harness):
    assert "last organiser" in await harness.say(harness.organiser, "/forgetme")


async def test_student_ids_are_erased_a_set_time_after_the_tournament_and_the_inbox_is_pruned(harness):
    await harness.playing("AB", keep_student_ids_days=10)
    assert "erased 10 days after" in await harness.say(harness["C"], "/privacy")
    await harness.play("A>B A>B")
    for days, student_id in ((9, "191REB001"), (22, None)):
        harness.clock.move_to(harness.clock.now() + timedelta(days=days))
        await harness.stage.settle()
        assert harness.t.entries[1].student_id == student_id
    assert b"191REB001" not in stored_bytes(harness)
    assert harness["C"].id not in harness.bot.store.snapshot.people
    assert harness["A"].id in harness.bot.store.snapshot.people
    async with harness.bot.store.reading() as connection:
        assert [await connection.execute_fetchall(f"SELECT * FROM {box}") for box in ("inbox", "outbox")] == [
            [],
            [],
        ]


async def test_forgetting_leaves_alone_another_person_with_the_same_id_and_a_longer_name(harness):
    await harness.create()
    await harness.apply(harness["A"], "Baiba Ozol", "191REB002")
    for text in ("/withdraw", "yes"):
        await harness.say(harness["A"], text)
    await harness.apply(harness["B"], "Baiba Ozola", "191REB002")
    harness.referee.send("/players"), harness["A"].send("/forgetme"), harness["A"].send("yes")
    await harness.stage.settle()
    assert (harness.t.entries[2].name, harness.t.entries[2].telegram_id) == ("Baiba Ozola", harness["B"].id)


async def test_student_ids_are_erased_also_if_the_tournament_was_left_unfinished(harness):
    await harness.playing("AB", keep_student_ids_days=1)
    for days, student_id in ((1, "191REB001"), (3, None)):
        harness.clock.move_to(harness.clock.now() + timedelta(days=days))
        await harness.stage.settle()
        assert harness.t.entries[1].student_id == student_id


@pytest.mark.parametrize("is_in_an_earlier_tournament", [False, True])
async def test_forgetting_erases_the_reason_for_a_rejection(harness, is_in_an_earlier_tournament):
    await harness.with_players(2)
    for name, reason in (("Anna", "Expelled last autumn"), ("Baiba", "Plays elsewhere")):
        await harness.steps(harness.organiser, "/players", "[Review]", f"[{name}]", "[Reject]", reason)
    assert b"Expelled last autumn" in stored_bytes(harness)
    if is_in_an_earlier_tournament:
        async with harness.change() as transaction:
            transaction.apply(organising.cancel(transaction.tournament, transaction.now))
        await harness.create()
    await harness.steps(harness["A"], "/forgetme", "yes")
    await harness.stop()
    assert b"Expelled" not in stored_bytes(harness)
    assert b"Plays elsewhere" in stored_bytes(harness)
