"""How each sample database came to be. Together they hold every format and every state of a tournament."""

from rehearsal.telegram import Fault
from tests.tournaments import letters


async def enter(harness, who):
    for letter in who:
        await harness.apply(harness[letter], harness.name(letter), f"191REB{ord(letter):03}", faculty="BIF")


async def play_one_match(harness):
    match = next(iter(harness.t.running.values()))
    pair, length = sorted(letters(match.players)), harness.t.length_of(match)
    count = "{}:{}".format(*length.wins[0]) if length.sets > 1 else 1 + harness.t.progress.serial % 8
    await harness.play(f"{pair[0]}>{pair[1]}:{count}")


async def enter_at_table(harness, score, referee=None):
    """For the match on the lowest busy table, with the sets of whoever has the first stroke first."""
    match = harness.t.running[min(harness.t.running)]
    await harness.say(referee or harness.referee, "/result {} {} {}".format(*match.players, score))


async def applications(harness):
    """A waiting list, three open forms, and confirmations that nobody has answered."""
    await harness.create(max_players=4)
    await enter(harness, "ABCDE")
    await harness.apply(harness["F"], harness.name("F"), "191REB070", confirm=False)
    for text in ("/apply", harness.name("G")):
        await harness.say(harness["G"], text)
    await harness.say(harness["H"], "/start")
    await harness.say(harness["A"], "/withdraw")
    await harness.say(harness["B"], "/forgetme")
    await harness.say(harness["C"], "/edit")
    await harness.tap(harness["C"], "Name")
    await harness.say(harness.referee, "/withdraw 4")
    await harness.say(harness.organiser, "/draw")
    await harness.say(harness.organiser, "/settings")
    await harness.tap(harness.organiser, "Cancel the tournament")
    await harness.say(harness.organiser, "/announce Bring your student card")


async def mid_group(harness):
    """A correction, a no-show, a withdrawal and a latecomer; the last result's messages are unsent."""
    await harness.with_players(8, tables=2, hall_closes="2027-03-26T21:00")
    await harness.go_to("26 16:31")
    for _ in range(2):
        await play_one_match(harness)
    played = next(match for match in harness.t.matches() if match.result)
    await harness.say(harness.other_referee, f"/correct {played.loser} {played.winner} 5")
    await harness.say(harness.other_referee, "/noshow {} {}".format(*harness.t.running[1].players))
    await harness.say(harness.other_referee, "/add Ilze Gulbe, DITF")
    idle = next(player for player in harness.t.entries if player not in harness.t.busy_players)
    for text in (f"/withdraw {idle}", "yes", "/desk"):
        await harness.say(harness.other_referee, text)
    harness.telegram.faults.fail_next(Fault.SERVER_ERROR, method="sendMessage", times=10_000)
    harness.referee.send("/result {} {} 4".format(*harness.t.running[1].players))
    await harness.stage.idle()


async def mid_playoff(harness):
    await harness.with_players(12, tables=3, tie_break="deciders", format={"groups": 3, "advance": 3})
    await harness.go_to("26 16:31")
    while sum(match.was_played and not match.group for match in harness.t.matches()) < 2:
        await play_one_match(harness)
    await harness.say(harness.referee, "/desk")


async def finished(harness):
    """The second of two tournaments. Baiba played in both, and has been erased."""
    await harness.with_players(4)
    await harness.go_to("26 16:31")
    while not harness.t.is_over:
        await play_one_match(harness)
    for text in ("/new", "Spring Cup", "27.03.2027 16:30", "26 March", "21:00", "9", "yes"):
        await harness.say(harness.organiser, text)
    await enter(harness, "ABCDEFG")
    await harness.say(harness.organiser, "/players")
    for label in ("Review", "Guna", "Reject"):
        await harness.tap(harness.organiser, label)
    await harness.say(harness.organiser, "Not a student")
    await harness.go_to("27 16:31")
    while not harness.t.is_over:
        await play_one_match(harness)
    for text in ("/forgetme", "yes"):
        await harness.say(harness["B"], text)


async def swiss_mid_round(harness):
    """Round two of a Swiss with a bye, drawn matches, categories and a leaver."""
    swiss = {"kind": "swiss", "rounds": 4}
    await harness.with_players(7, format=swiss, sets={"first_stage": 4}, categories=["Women", "Men"])
    categories = ("Women", "Women", "Men", "Women", "Men", "Men", "Women")
    await harness.steps(harness.organiser, "/draw", "[categor]", *categories)
    await harness.go_to("26 16:31")
    for score in ("2:2", "3:1", "0:4", "2:2"):
        await harness.wait(5)
        await enter_at_table(harness, score)
    leaver = next(iter(harness.t.running.values())).players[0]
    await harness.steps(harness.referee, f"/withdraw {leaver}", "yes", "/desk")


async def knockout_with_sets(harness):
    """Byes, a no-show, and the first result of the semi-finals."""
    await harness.with_players(7, format={"kind": "knockout"}, sets={"playoff": 3, "final": 5})
    await harness.go_to("26 16:31")
    await harness.steps(harness.referee, "/noshow {} {}".format(*harness.t.running[3].players))
    for score in ("2:1", "0:2", "2:0"):
        await enter_at_table(harness, score)
    await harness.say(harness.referee, "/desk")


async def round_robin(harness):
    """Scored by sets, with someone who left after one match."""
    await harness.with_players(6, format={"kind": "round_robin"}, sets={"first_stage": 4}, scoring="sets")
    await harness.go_to("26 16:31")
    leaver = harness.t.running[1].players[0]
    await enter_at_table(harness, "2:2")
    await harness.steps(harness.referee, f"/withdraw {leaver}", "yes")
    for score in ("4:0", "1:3", "3:1"):
        await enter_at_table(harness, score)


async def shortened(harness):
    """Two cuts were made, and a third waits for its confirmation."""
    await harness.with_players(12, format={"groups": 3, "advance": 3}, sets={"playoff": 3, "final": 5})
    await harness.go_to("26 16:31")
    for _ in range(5):
        await play_one_match(harness)
    await harness.steps(harness.organiser, "/shorten", "[top 2]", "yes", "/shorten", "[final]", "yes")
    await harness.steps(harness.organiser, "/shorten", "[top 1]")


async def ended_early(harness):
    """Ended during the semi-finals, with one of them on its table."""
    await harness.with_players(8, format={"groups": 2})
    await harness.go_to("26 16:31")
    while not any(match.was_played and not match.group for match in harness.t.matches()):
        await play_one_match(harness)
    await harness.steps(harness.organiser, "/finish", "yes")


async def disputed(harness):
    """Players entered two losses, and one of them waits for a referee's ruling."""
    await harness.with_players(6, players_report=True)
    await harness.go_to("26 16:31")
    for table in (1, 2):
        winner, loser = harness.at_table(table)
        await harness.steps(harness[loser], "[I lost]", "[3]")
    await harness.tap(harness[winner], "Wrong?")


STORIES = (
    *(applications, mid_group, mid_playoff, finished),
    *(swiss_mid_round, knockout_with_sets, round_robin, shortened, ended_early, disputed),
)
