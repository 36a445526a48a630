"""What people set out to do. Between them, these stories bring up every kind of button.

A story is a list of steps: a person who acts from there on, a text to type, a [label] to tap, a file to
send, or a time to wait.
"""

from datetime import timedelta

STUDENTS = "ABCDEFGH"
SHEET = b"name,faculty,student id\nZane Gulbe,BIF,191ZZZ001\nToms Egle,EEF,191ZZZ002\n"
A_WHILE = timedelta(minutes=4)


def stories(hall, rng):
    """Those that fit the moment, by name."""
    t = hall.t
    if t.running:
        return _at_any_time(hall, rng) | _in_play(hall, rng)
    if t.is_over:
        return _at_the_end(hall)
    return _at_any_time(hall, rng) | (_once_drawn(hall) if t.draw else _before_the_draw(hall, rng))


def _at_any_time(hall, rng):
    olga, student = hall.organiser, hall[rng.choice(STUDENTS)]
    card = ("/players", "[Review]", f"[#{rng.choice([*hall.t.entries, 1])} ]")
    return {
        "look": (student, "/rules", "/start", "/me", "/language", "[English]", olga, "/export", "/log"),
        "rename": (student, "/edit", "[Name]", "Ralfs Egle"),
        "leave": (student, "/withdraw", rng.choice(["no", "yes"])),
        "be forgotten": (student, "/forgetme", "yes"),
        "send away": (hall.referee, *card, "[Withdraw]", "[Yes]", "[Bring them back]"),
        "reject": (olga, *card, "[Reject]", "No card"),
        "move": (olga, "/settings", "[Venue]", rng.choice(["Hall", "Foyer"]), "[Save]"),
        "doubt": (olga, "/settings", "[Cancel the tournament]", "no", "/staff", "[Remove Roberts]", "no"),
        "announce": (olga, "/announce Pizza", "yes"),
    }


def _before_the_draw(hall, rng):
    olga, zane = hall.organiser, hall[STUDENTS[-1]]
    imported = (olga, SHEET, "yes", zane, "/cancel", "/apply")
    form = ("[BIF]", "191ZZZ001", "yes", olga)
    found = {
        "prepare": (olga, "/draw", rng.choice(["[+5 min]", "[Draw now]"]), "no"),
        "merge": (
            olga,
            "/add Ieva Lapsa\nIeva Lapa",
            "/draw",
            "[Give their]",
            "[BIF]",
            "/draw",
            "[Merge #]",
            "yes",
        ),
        "rename a faculty": (olga, "/settings", "[Faculties]", "[Rename]", "[EEF]", "no"),
        "check in": (hall.referee, "/desk", "[who is missing]", "[#]", "[Undo]"),
    }
    if hall.t.phase != "applications":
        return found | {
            "claim late": (
                *imported,
                "[web form]",
                "Z. G.",
                *form,
                rng.choice(["[attach]", "[someone else]"]),
            )
        }
    return found | {
        "claim": (*imported, "Zane Gulbe", *form, "[Detach]"),
        "call off": (olga, "/settings", "[Cancel the tournament]", "yes", "/new", "[Hold a trial]", "yes"),
        "draw early": (olga, "/draw", "yes", "yes", "[Take the draw back]", "yes"),
    }


def _once_drawn(hall):
    return {
        "redraw": (hall.organiser, "/draw", "[Redraw]", "A slip", "yes"),
        "take back": (hall.organiser, "/draw", "[Take the draw back]", "yes"),
        "start": (hall.organiser, "/draw", "[Start play now]"),
    }


def _in_play(hall, rng):
    t, rita = hall.t, rng.choice([hall.referee, hall.other_referee])
    match = rng.choice(list(t.running.values()))
    winner, loser = match.players
    player = hall.telegram.user(t.entries[winner].telegram_id or hall["A"].id, "")
    menu, result = ("/desk", f"[{match.table} ⋯]"), f"/result {winner} {loser}"
    return {
        "give up": (player, A_WHILE, "/withdraw", "yes", "[I stay after all]"),
        "no-show": (rita, *menu, "[No-show]", f"[{t.entries[loser].name[:9]}]", "[Yes]"),
        "slow": (rita, *menu, "[Slow play]", "[Back]"),
        "tables": (rita, "/pause", "/table 3 open", *menu, "[Move]", "/resume", "/table"),
        "disagree": (rita, result, f"/result {loser} {winner}", "yes", "/undo"),
        "strike out": (rita, result, "/correct", "[beat]", "[Not played yet]"),
        "undo late": (rita, result, A_WHILE, "/undo", "[still playing]", "yes"),
        "come late": (rita, "/add Late Comer, BIF", "/checkin", "[#]", "yes"),
    }


def _at_the_end(hall):
    """A correction that is undone after its podium was played afresh."""
    first = next((match for match in hall.t.matches() if not match.group and match.was_played), None)
    if first is None or hall.t.podium is None:
        return {"trial": (hall.organiser, "/new", "[Hold a trial]", "yes", "[End the trial]")}
    return {"upset": (hall.referee, f"/correct {first.loser} {first.winner}", "yes", "/undo", "yes")}
