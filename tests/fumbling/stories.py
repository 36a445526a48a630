"""What people set out to do. Between them, these stories bring up every kind of button."""

STUDENTS = "ABCDEFGH"
SHEET = b"name,faculty,student id\nZane Gulbe,BIF,191ZZZ001\nToms Egle,EEF,191ZZZ002\n"


def stories(hall, rng):
    """Those that fit the moment: each is a person, then texts to type, [labels] to tap or a file to send."""
    t, olga, rita = hall.t, hall.organiser, rng.choice([hall.referee, hall.other_referee])
    student, anyone = hall[rng.choice(STUDENTS)], rng.choice([*t.entries, 1])
    found = [
        (student, rng.choice(["/language", "/rules", "/start", "/me"]), "/language en"),
        (student, "/edit", "[Name]", "Ralfs Egle"),
        (student, rng.choice(["/withdraw", "/forgetme"]), rng.choice(["no", "no", "yes"])),
        (rita, "/desk", "[Players]", f"[#{anyone} ]", "[Withdraw]", "[Yes]", "[Bring them back]"),
        (olga, "/players", "[Review]", f"[#{anyone} ]", "[Reject]", "No card"),
        (olga, "/settings", "[Venue]", rng.choice(["Hall", "Foyer"]), "[Save]"),
        (olga, "/settings", "[Cancel the tournament]", "no"),
        (olga, "/staff", "[Remove Roberts]", "no"),
        (olga, "/announce Pizza", "yes"),
        (olga, "/export", "/log"),
    ]
    if not t.draw:
        claim = (rng.choice(["Zane Gulbe", "Z. G."]), "[BIF]", "191ZZZ001", "yes")
        return [
            *found,
            (olga, SHEET, "yes"),
            (hall[STUDENTS[-1]], "/cancel", "/apply", *claim),
            (hall[STUDENTS[-1]], "/apply", "[web form]", *claim),
            (olga, "/draw", rng.choice(["[+5 min]", "[Draw now]"]), "no"),
            (rita, "/desk", "[who is missing]", "[#]", "[Undo]"),
        ]
    if not t.running:
        return [
            *found[:3],
            (olga, "/draw", "[Redraw]", "A slip", "yes"),
            (olga, "/draw", "[Take the draw back]", "yes"),
            (rita, "/checkin", "[#]", "yes"),
        ]
    match = rng.choice(list(t.running.values()))
    winner, loser = match.players
    at_table = hall.telegram.user(t.entries[winner].telegram_id or student.id, "")
    menu = ("/desk", f"[{match.table} ⋯]")
    return [
        *rng.sample(found, 4),
        (at_table, "/withdraw", "yes", "[I stay after all]"),
        (rita, *menu, "[No-show]", f"[{t.entries[loser].name[:9]}]", "[Yes]"),
        (rita, *menu, rng.choice(["[Slow play]", "[Move]"]), "[Back]"),
        (rita, "/desk", "[Tables]", "[Add a table]", "/pause", "[Resume]"),
        (rita, f"/result {winner} {loser}", f"/result {loser} {winner}", "yes", "/undo"),
        (rita, "/correct", "[beat]", "[Not played yet]"),
        (rita, "/correct", "[beat]", "[did not come]", "[go ahead]"),
        (hall.referee, "/undo", "[still playing]", "yes"),
        (rita, "/checkin", "[#]", "yes"),
    ]
