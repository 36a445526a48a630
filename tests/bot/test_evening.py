"""The main job: 40 made-up students, from /start to the podium, over HTTP."""

import re
from collections import Counter

from bot.cli.staging import staged_evening
from bot.cli.tournament_file import read_tournament_file
from rehearsal.evening import OWN_REFEREE_ID
from tests.bot_api_spec import also_check_spec
from tests.cli import EXAMPLE
from views.export import export


async def test_forty_students_play_a_whole_evening_by_buttons_and_typed_commands(caplog):
    file = read_tournament_file(EXAMPLE)
    async with staged_evening(file, players=40, seed=1) as (evening, bot):
        evening.stage.telegram.user(OWN_REFEREE_ID, "Visitor").send("/start")
        await evening.take_applications()
        await evening.open_check_in()
        await evening.go_to(file.starts_at)
        while await evening.play_one_match():
            pass
        result = export(bot.store.snapshot.tournament)
        assert len(list((bot.store.path.parent / "backups").glob("*-draw.db"))) == 1

    assert Counter(match["stage"] for match in result["matches"]) == {
        "group": 80,
        "playoff": 14,
        "bronze": 1,
        "final": 1,
    }
    assert (result["phase"], len(set(result["podium"]) - {None})) == ("finished", 3)
    assert [sum(row["points"] for row in group["standings"]) for group in result["groups"]] == [30] * 8
    names = {player["number"]: player["name"] for player in result["players"]}
    assert f"🥇 {names[result['podium'][0]]}" in evening.group.transcript()
    announcement = next(message.text for message in evening.group.from_bot if "the winners" in message.text)
    assert all(names[winner] in announcement for winner in result["podium"])
    assert sum(message.text.startswith("Standings") for message in evening.group.from_bot) == 1

    traffic = evening.stage.telegram.traffic
    also_check_spec(traffic)
    assert [call for call in traffic if call.status != 200 and call.method != "getUpdates"] == []
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []

    numbers = {player["telegram_id"]: player["number"] for player in result["players"]}
    for student in evening.students:
        assert student.student_id not in evening.group.transcript()
        if numbers[student.user.id] in result["podium"]:
            assert student.user.chat.last.file.content.startswith(b"%PDF")
        matches = sum(numbers[student.user.id] in match["players"] for match in result["matches"])
        in_play = [
            m
            for m in student.user.chat.from_bot
            if m.at >= file.starts_at and not m.file and "🏆" not in m.text
        ]
        calls = [message for message in in_play if message.text.startswith("🎱")]
        assert len(calls) == matches
        of_opponents = [m for m in in_play if re.fullmatch("⏳.*(Stay near|Paliec tuvumā).", m.text)]
        of_friendlies = [m for m in in_play if re.match("Table.* friendly games|Draudzības spēlēm", m.text)]
        assert len({message.text for message in of_opponents}) == len(of_opponents)
        assert len(of_friendlies) <= 1
        of_reserves = [m for m in in_play if re.match("You are no longer needed|Rezervē tev vairs", m.text)]
        assert len(of_reserves) <= 1
        others = len(in_play) - len(of_opponents) - len(of_friendlies) - len(of_reserves)
        assert others <= 3 * matches + 1  # and one to say how the group ended
        assert {message.text[0] for message in in_play if not message.silent} <= {"🎱", "⏳"}
