"""The other formats, and matches of several sets, as people meet them in chat."""

from tests.tournaments import letters, swiss
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.round_robin import ROUND_ROBIN


def pinned(harness):
    return [message.text.partition("\n")[0] for message in harness.group.pinned]


async def test_a_small_turnout_is_offered_everyone_plays_everyone(harness):
    await harness.with_players(7)
    await harness.go_to("26 16:16")
    await harness.steps(harness.organiser, "/draw", "[Everyone plays everyone]", "[Draw now]")
    assert harness.export["format"] == {"kind": "round_robin"}
    assert "the table gives the places" in harness.news(harness["A"])
    assert not any("Playoff" in title for title in pinned(harness))
    assert "has no playoff" in await harness.say(harness["A"], "/bracket")


async def test_a_redraw_in_another_format_changes_the_settings_and_the_boards_and_tells_the_referees(harness):
    await harness.with_players(7)
    await harness.go_to("26 16:21")
    assert "Playoff" in pinned(harness)
    await harness.steps(harness.organiser, "/draw", "[Redraw]", "More time", "[Everyone plays everyone]")
    assert harness.t.settings.format.kind == "round_robin"
    assert "More time\n\n7 players. Everyone plays everyone." in harness.news(harness.referee)
    assert "Playoff" not in pinned(harness)
    assert (
        "Everyone plays everyone"
        in (await harness.steps(harness.organiser, "[Redraw]", "Again")).split("\n")[1]
    )


async def test_a_knock_out_has_its_bracket_in_place_of_standings(harness):
    await harness.drawn_in(KNOCKOUT, 5)
    assert "Quarter-final\n1. Dārta Egle – Emīls Zariņš" in await harness.say(harness["A"], "/standings")
    await harness.play("D>E")
    assert "You finished 5th of 5" in await harness.say(harness["E"], "/me")


async def test_everyone_gets_their_swiss_pairing_when_the_round_is_made(harness):
    await harness.drawn_in(swiss(3), 9, tables=1)
    await harness.play("A>B C>D E>F")
    harness.forget_news()
    await harness.play("G>H")
    news = {letter: harness.news(harness[letter]) for letter in "ABCDEFGHI"}
    for player in range(1, 10):
        rivals = [
            harness.t.entries[m.opponent_of(player)].name
            for m in harness.t.matches_of(player)
            if not m.result
        ]
        assert (rivals[0] if rivals else "You have a bye") in news["ABCDEFGHI"[player - 1]]
    exported = harness.export
    assert [bye["round"] for bye in exported["byes"]] == [1, 2]
    assert {(match["stage"], match["round"]) for match in exported["matches"]} == {("swiss", 1), ("swiss", 2)}
    assert {"buchholz", "berger", "progressive"} < exported["groups"][0]["standings"][0].keys()


async def test_on_the_desk_a_score_and_a_draw_take_two_taps_each(harness):
    await harness.drawn_in(ROUND_ROBIN, 4, sets={"first_stage": 4}, tables=1)
    assert "Up to 4 sets; the first stroke alternates" in harness.news(harness["A"])
    assert "Anna Kalniņa beat Dārta Egle 3:1" in await harness.steps(
        harness.referee, "/desk", "[Anna]", "[3:1]"
    )
    assert "a draw, 2:2" in await harness.steps(harness.referee, "[Draw]", "[2:2]")
    won, drawn = (match for match in harness.export["matches"] if match["state"] == "done")
    assert won["sets"] == ([3, 1] if won["players"][0] == 1 else [1, 3])
    assert (drawn["sets"], drawn["winner"], drawn["absent"]) == ([2, 2], None, [])


async def test_a_typed_score_has_the_first_players_sets_first(harness):
    await harness.drawn_in(ROUND_ROBIN, 3, sets={"first_stage": 4})
    for typed, answer in {
        "1 2 3:1": "Anna Kalniņa beat Baiba Ozola 3:1",
        "Anna Baiba 1-3": "Baiba Ozola beat Anna Kalniņa 3:1",
        "1 2 2 : 2": "a draw, 2:2",
        "1 2 2:1": "can be: 3:0, 3:1, 4:0, 2:2",
        "1 2 3": "can be: 3:0, 3:1, 4:0, 2:2",
        "1 2": "What was the score against Baiba Ozola?",
        "Anna 3:1": "Name both players",
    }.items():
        assert harness.match("AB").result is None
        assert answer in await harness.say(harness.referee, f"/result {typed}"), typed
        await harness.say(harness.referee, "/undo")


async def test_a_score_is_corrected_to_a_draw_and_back(harness):
    await harness.drawn_in(ROUND_ROBIN, 3, sets={"first_stage": 4})
    assert "a draw, 2:2" in await harness.steps(harness.referee, "/result 1 2 3:1", "/correct 1 2 2:2")
    assert "Baiba Ozola beat Anna Kalniņa 4:0" in await harness.steps(
        harness.referee, "/correct 2 1", "[4:0]"
    )


async def test_a_student_evening_can_have_a_best_of_three_final(harness):
    await harness.playing("AB", sets={"final": 3})
    assert "is one set" in await harness.say(harness.referee, "/result 1 2 2:1")
    await harness.play("A>B")
    await harness.steps(harness.referee, "/result 2 1 2:1", "yes")
    assert harness.t.podium == (2, 1, None)


async def test_a_swiss_bye_stands_among_a_players_results_in_its_round(harness):
    await harness.drawn_in(swiss(3), 5)
    resting = letters([harness.t.draw.rounds[0].bye])
    for _ in range(2):
        await harness.play(" ".join(">".join(letters(m.players)) for m in harness.t.running.values()))
    assert "\n\nRound 1: a bye\nRound 2: " in await harness.say(harness[resting], "/me")
