from benchmarks.rig.audit import audit, install_witness
from benchmarks.rig.crowd import Crowd, Plan


async def test_forty_students_get_from_start_to_three_winners_with_diplomas(venue):
    crowd = Crowd(venue, Plan(players=40, groups=13, advance=1, tables=13))
    await crowd.prepare()
    install_witness(venue)
    bot = await venue.start_bot()

    await crowd.play()
    await venue.all_is_said()

    export = await venue.export()
    assert audit(crowd, export).faults == []
    assert export["phase"] == "finished"
    assert len(set(export["podium"]) - {None}) == 3
    announcement = next(m.text for m in venue.group.from_bot if "the winners" in m.text)
    for winner in (player for player in export["players"] if player["number"] in export["podium"]):
        assert winner["name"] in announcement
        assert venue.person(winner["telegram_id"]).chat.last.file.content.startswith(b"%PDF")
    assert len(list((venue.folder / "backups").glob("*-draw.db"))) == 1
    assert "ERROR" not in bot.stderr
    assert not any(student.details.name in bot.stderr for student in crowd.students)
