"""A referee's phone rings only when that referee must act."""

from tests.tournaments import swiss


def calls_aloud(referee):
    return [message for message in referee.chat.from_bot if "Call aloud" in message.text]


async def test_calls_that_nobody_caused_ring_once_for_all_tables_and_go_away_when_they_are_over(harness):
    await harness.drawn_in(swiss(2), 6, guests="ADF")
    (message,) = calls_aloud(harness.other_referee)
    assert (message.text.count("Call aloud to Table"), message.silent) == (3, False)
    await harness.play("A>B C>D")
    assert calls_aloud(harness.other_referee) == [message]
    await harness.play("E>F")
    assert calls_aloud(harness.other_referee) == []
    (receipt,) = calls_aloud(harness.referee)
    assert receipt.text.startswith("✅")
    assert receipt.silent


async def test_names_to_call_are_on_the_desk_and_in_the_note_that_a_tap_on_it_gives(harness):
    await harness.playing("ABCD", tables=1, guests="ABCD")
    await harness.say(harness.referee, "/desk")
    following = ", ".join(harness.t.entries[player].name for player in harness.t.up_next[0].players)
    answer = await harness.steps(
        harness.referee, f"[{harness.name(harness.at_table(1)[0]).split()[0]}]", "[3]"
    )
    assert answer.count(f"Call aloud to Table 1: {following}.") == 2
    assert harness.referee.chat.last.text.startswith("📋 Desk")
    await harness.wait(4)
    assert calls_aloud(harness.referee) == []


async def test_a_player_who_enters_a_result_is_asked_to_call_the_next_pair(harness):
    await harness.playing("ABCD", tables=1, guests="BC", players_report=True)
    assert "Call aloud to Table 1" in await harness.steps(harness["A"], "[I lost]", "[3]")
    assert calls_aloud(harness.referee) == []


async def test_a_table_that_a_player_frees_from_afar_rings_the_referees(harness):
    await harness.playing("ABCD", tables=1, guests="BC")
    await harness.tap(harness["A"], "I need 10 min")
    assert not calls_aloud(harness.referee)[-1].silent
    assert harness.name("B") in calls_aloud(harness.referee)[-1].text


async def test_where_there_are_guests_a_referee_can_print_the_order_of_play(harness):
    await harness.playing("ABCD", guests="B")
    await harness.steps(harness.referee, "/desk", "[Print]")
    assert harness.referee.chat.last.file.name.endswith("order-of-play.pdf")
