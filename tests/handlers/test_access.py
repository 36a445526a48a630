"""Goes through the routes' own tables, so that a new command or button cannot be forgotten."""

import random
from dataclasses import fields, replace

import pytest

from handlers import routes
from handlers.core import invitations
from handlers.core.dialogues import Ask
from storage.snapshot import Dialogue, Role
from tournament.entry import Detail
from tournament.match import Match, Outcome
from views.actions import ACTIONS, Answer
from views.button_data import encode

PUBLIC = {name for name, route in routes.COMMANDS if route.role is Role.ANYONE}


def commands_above(role):
    """Each with and without arguments; bare /checkin and /withdraw are a student's own."""
    for name, route in routes.COMMANDS:
        if route.role > role:
            yield from [f"/{name} 1 2", f"/{name} 1 close"] + (
                [] if name in PUBLIC else [f"/{name}", f"/start {name}"]
            )


def button_data(hall, kind, rng=None):
    """Fields that fit the action, as a modified client could make them."""
    match = next(iter(hall.t.running.values()), None) or next(hall.t.matches(), None)
    player = match.players[0] if match else 1
    usual = {Match: match, Outcome: Outcome(player), Detail: Detail.NAME}
    values = [usual.get(field.type) or player for field in fields(kind)]
    junk = ["", "0", "7", "999999999", "-1", "x", "1/2/3", "0/0/1/1", "final", "A-1-2/1/2", "name", "²"]
    if rng is None:
        return encode(kind(*values), hall.t)
    data = encode(kind(*(rng.choice(junk) if rng.random() < 0.5 else value for value in values)), hall.t)
    old_form = ":".join(["0", kind.code, *data.split(":")[3:]])
    return rng.choice([data, data, data, f"{data}:1", data.rpartition(":")[0], old_form])


def buttons_above(hall, role):
    return [button_data(hall, action) for action, route in routes.BUTTONS.items() if route.role > role]


def all_that_matters(hall):
    snapshot = hall.bot.store.snapshot
    roles = {person.telegram_id: person.role for person in snapshot.staff()}
    return snapshot.tournament, roles, snapshot.invitations, snapshot.announcements, set(snapshot.boards)


async def send_all(hall, actions):
    """Slowly enough to stay clear of the flood gate, which would hide what is being tested."""
    for turn, act in enumerate(actions):
        act()
        if turn % 30 == 29:
            await hall.wait(1)
    await hall.wait(1)


def test_every_button_and_dialogue_has_a_route():
    assert set(routes.BUTTONS) == set(ACTIONS.values()) - {Answer}
    assert set(routes.DIALOGUES) == set(Ask)


def test_whatever_lives_with_the_staff_is_routed_to_staff():
    least = {"referees": Role.REFEREE, "organisers": Role.ORGANISER}
    for route in (
        *(r for _, r in routes.COMMANDS),
        *routes.BUTTONS.values(),
        *routes.DIALOGUES.values(),
        routes.SHEET,
    ):
        assert route.role >= least.get(route.handler.__module__.split(".")[1], Role.ANYONE), route


@pytest.mark.parametrize("who", ["a stranger", "a player", "a removed referee", "a referee"])
async def test_nobody_can_use_a_command_or_button_above_their_role(hall, who):
    await hall.playing("ABCD")
    await hall.say(hall.organiser, "/pause")  # so that time alone changes nothing
    user = {"a stranger": hall["L"], "a player": hall["A"]}.get(who, hall.referee)
    role = Role.REFEREE if who == "a referee" else Role.ANYONE
    async with hall.change() as transaction:
        invitations.set_role(transaction, user.id, role)
    await hall.say(user, "/help")
    before, message, board = all_that_matters(hall), user.chat.last, hall.group.last
    commands, buttons = list(commands_above(role)), buttons_above(hall, role)
    presses = []
    await send_all(hall, [lambda text=text: user.send(text) for text in commands])
    await send_all(
        hall, [lambda data=data: presses.append(user.press_data(data, message)) for data in buttons]
    )
    await send_all(
        hall, [lambda data=data: presses.append(user.press_data(data, board)) for data in buttons[::3]]
    )
    user.send_document("form.csv", b"name,faculty\nMallory,BIF\n")
    await hall.stage.settle()
    assert all_that_matters(hall) == before
    assert all(press.answer.startswith("Only ") for press in presses)
    refusals = [message for message in user.chat.from_bot if message.text.startswith("Only ")]
    assert len(refusals) == sum(not text.startswith("/start") for text in commands)
    assert "191REB002" not in user.chat.transcript() + hall.group.transcript()


async def test_a_dialogue_cannot_be_finished_without_the_role_for_it(hall):
    await hall.with_players(2)
    before = all_that_matters(hall)
    for step in (step for step, route in routes.DIALOGUES.items() if route.role > Role.ANYONE):
        async with hall.change() as transaction:
            transaction.save(
                replace(
                    transaction.person(hall["A"].id),
                    dialogue=Dialogue(step, {"player": 2, "field": "name"}, asked_at=transaction.now),
                )
            )
        assert (await hall.say(hall["A"], "Mallory, BIF")).startswith("Only ")
    assert all_that_matters(hall) == before


async def test_an_anonymous_admin_and_edited_or_forwarded_commands_change_nothing(hall):
    await hall.playing("ABCD")
    async with hall.change() as transaction:
        invitations.grant(
            transaction, 1087968824, Role.ORGANISER
        )  # even if the shared stand-in were made staff
    olga, commands = hall.organiser, list(commands_above(Role.ANYONE))
    hall.expects_trouble = True  # the stand-in has no private chat
    harmless = olga.send("hello")
    await hall.stage.settle()
    before = all_that_matters(hall)
    await send_all(
        hall, [lambda text=text: olga.send(text, hall.group, anonymous=True) for text in commands[:20]]
    )
    for text in commands:
        (
            olga.send(text, forwarded=True),
            olga.edit(harmless, text),
            olga.send(text, hall.group, anonymous=True),
        )
    await hall.stage.idle()
    assert all_that_matters(hall) == before
    assert "Remain anonymous" in hall.group.transcript()


async def test_no_staff_command_or_button_shows_a_student_id_in_a_group(hall):
    await hall.with_players(4)
    await hall.go_to("26 16:30")
    olga = hall.organiser
    for name in dict(routes.COMMANDS):
        olga.send(f"/{name}", hall.group)
    for action in routes.BUTTONS:
        olga.press_data(button_data(hall, action), hall.group.last)
    await hall.stage.settle()
    await hall.stage.settle()
    assert not hall.bot.has_unsent
    assert "191REB" not in hall.group.transcript()


@pytest.mark.parametrize("phase", ["none", "applications", "playing", "finished"])
async def test_forged_buttons_and_any_command_get_an_answer_and_never_a_fault(hall, phase, caplog):
    rng, olga = random.Random(phase), hall.organiser
    hall.expects_trouble = True  # an edit may leave a message as it was
    if phase == "applications":
        await hall.with_players(3)
    elif phase != "none":
        await hall.playing("ABC")
        await hall.play("A>B A>C B>C A>B" if phase == "finished" else "A>B")
    await hall.say(olga, "/help")
    message, presses = olga.chat.last, []
    for name in dict(routes.COMMANDS):
        olga.send(f"/{name} {rng.choice(['', '1', '1 2', 'x, y', '<b>'])}"), olga.send(f"/{name}")
    await hall.stage.idle()
    for action in routes.BUTTONS:
        for _ in range(3):
            data = (
                button_data(hall, action, rng)
                if hall.t
                else ":".join([action.code, "", "", *"1" * rng.randrange(3)])
            )
            presses.append(olga.press_data(data, message))
    presses += [
        olga.press_data(data, message) for data in ("x", "1:x", ":::", "1:answer", "1:answer:x:y", "2:pause")
    ]
    await hall.stage.settle()
    assert all(press.answered for press in presses)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
