"""How each sample database came to be. Together they hold every format and every state of a tournament."""

from rehearsal.telegram import Fault
from tests.tournaments import letters


async def enter(hall, who):
    for letter in who:
        await hall.apply(hall[letter], hall.name(letter), f"191REB{ord(letter):03}", faculty="BIF")


async def play_one_match(hall):
    match = next(iter(hall.t.running.values()))
    pair, length = sorted(letters(match.players)), hall.t.length_of(match)
    count = "{}:{}".format(*length.wins[0]) if length.sets > 1 else 1 + hall.t.progress.serial % 8
    await hall.play(f"{pair[0]}>{pair[1]}:{count}")


async def enter_at_table(hall, score, referee=None):
    """For the match on the lowest busy table, with the sets of whoever has the first stroke first."""
    match = hall.t.running[min(hall.t.running)]
    await hall.say(referee or hall.referee, "/result {} {} {}".format(*match.players, score))


async def applications(hall):
    """A waiting list, three open forms, and confirmations that nobody has answered."""
    await hall.create(max_players=4)
    await enter(hall, "ABCDE")
    await hall.apply(hall["F"], hall.name("F"), "191REB070", confirm=False)
    for text in ("/apply", hall.name("G")):
        await hall.say(hall["G"], text)
    await hall.say(hall["H"], "/start")
    await hall.say(hall["A"], "/withdraw")
    await hall.say(hall["B"], "/forgetme")
    await hall.say(hall["C"], "/edit")
    await hall.tap(hall["C"], "Name")
    await hall.say(hall.referee, "/withdraw 4")
    await hall.say(hall.organiser, "/draw")
    await hall.say(hall.organiser, "/settings")
    await hall.tap(hall.organiser, "Cancel the tournament")
    await hall.say(hall.organiser, "/announce Bring your student card")


async def mid_group(hall):
    """A correction, a no-show, a withdrawal and a latecomer; the last result's messages are unsent."""
    await hall.with_players(8, tables=2, hall_closes="2027-03-26T21:00")
    await hall.go_to("26 16:31")
    for _ in range(2):
        await play_one_match(hall)
    played = next(match for match in hall.t.matches() if match.result)
    await hall.say(hall.other_referee, f"/correct {played.loser} {played.winner} 5")
    await hall.say(hall.other_referee, "/noshow {} {}".format(*hall.t.running[1].players))
    await hall.say(hall.other_referee, "/add Ilze Gulbe, DITF")
    idle = next(player for player in hall.t.entries if player not in hall.t.busy_players)
    for text in (f"/withdraw {idle}", "yes", "/desk"):
        await hall.say(hall.other_referee, text)
    hall.telegram.faults.fail_next(Fault.SERVER_ERROR, method="sendMessage", times=10_000)
    hall.referee.send("/result {} {} 4".format(*hall.t.running[1].players))
    await hall.stage.idle()


async def mid_playoff(hall):
    await hall.with_players(12, tables=3, tie_break="deciders", format={"groups": 3, "advance": 3})
    await hall.go_to("26 16:31")
    while sum(match.was_played and not match.group for match in hall.t.matches()) < 2:
        await play_one_match(hall)
    await hall.say(hall.referee, "/desk")


async def finished(hall):
    """The second of two tournaments. Baiba played in both, and has been erased."""
    await hall.with_players(4)
    await hall.go_to("26 16:31")
    while not hall.t.is_over:
        await play_one_match(hall)
    for text in ("/new", "Spring Cup", "27.03.2027 16:30", "26 March", "21:00", "yes"):
        await hall.say(hall.organiser, text)
    await enter(hall, "ABCDEFG")
    await hall.say(hall.organiser, "/players")
    for label in ("Review", "Guna", "Reject"):
        await hall.tap(hall.organiser, label)
    await hall.say(hall.organiser, "Not a student")
    await hall.go_to("27 16:31")
    while not hall.t.is_over:
        await play_one_match(hall)
    for text in ("/forgetme", "yes"):
        await hall.say(hall["B"], text)


async def swiss_mid_round(hall):
    """Round two of a Swiss with a bye, drawn matches, categories and a leaver."""
    swiss = {"kind": "swiss", "rounds": 4}
    await hall.with_players(7, format=swiss, sets={"first_stage": 4}, categories=["Women", "Men"])
    categories = ("Women", "Women", "Men", "Women", "Men", "Men", "Women")
    await hall.steps(hall.organiser, "/draw", "[categor]", *categories)
    await hall.go_to("26 16:31")
    for score in ("2:2", "3:1", "0:4", "2:2"):
        await hall.wait(5)
        await enter_at_table(hall, score)
    leaver = next(iter(hall.t.running.values())).players[0]
    await hall.steps(hall.referee, f"/withdraw {leaver}", "yes", "/desk")


async def knockout_with_sets(hall):
    """Byes, a no-show, and the first result of the semi-finals."""
    await hall.with_players(7, format={"kind": "knockout"}, sets={"playoff": 3, "final": 5})
    await hall.go_to("26 16:31")
    await hall.steps(hall.referee, "/noshow {} {}".format(*hall.t.running[3].players))
    for score in ("2:1", "0:2", "2:0"):
        await enter_at_table(hall, score)
    await hall.say(hall.referee, "/desk")


async def round_robin(hall):
    """Scored by sets, with someone who left after one match."""
    await hall.with_players(6, format={"kind": "round_robin"}, sets={"first_stage": 4}, scoring="sets")
    await hall.go_to("26 16:31")
    leaver = hall.t.running[1].players[0]
    await enter_at_table(hall, "2:2")
    await hall.steps(hall.referee, f"/withdraw {leaver}", "yes")
    for score in ("4:0", "1:3", "3:1"):
        await enter_at_table(hall, score)


async def shortened(hall):
    """Two cuts were made, and a third waits for its confirmation."""
    await hall.with_players(12, format={"groups": 3, "advance": 3}, sets={"playoff": 3, "final": 5})
    await hall.go_to("26 16:31")
    for _ in range(5):
        await play_one_match(hall)
    await hall.steps(hall.organiser, "/shorten", "[top 2]", "yes", "/shorten", "[final]", "yes")
    await hall.steps(hall.organiser, "/shorten", "[top 1]")


async def ended_early(hall):
    """Ended during the semi-finals, with one of them on its table."""
    await hall.with_players(8, format={"groups": 2})
    await hall.go_to("26 16:31")
    while not any(match.was_played and not match.group for match in hall.t.matches()):
        await play_one_match(hall)
    await hall.steps(hall.organiser, "/finish", "yes")


async def disputed(hall):
    """Players entered two losses, and one of them waits for a referee's ruling."""
    await hall.with_players(6, players_report=True)
    await hall.go_to("26 16:31")
    for table in (1, 2):
        winner, loser = hall.at_table(table)
        await hall.steps(hall[loser], "[I lost]", "[3]")
    await hall.tap(hall[winner], "Wrong?")


STORIES = (
    *(applications, mid_group, mid_playoff, finished),
    *(swiss_mid_round, knockout_with_sets, round_robin, shortened, ended_early, disputed),
)
