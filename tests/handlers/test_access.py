"""Goes through the routes' own tables, so that a new command or button cannot be forgotten."""

import random
from dataclasses import fields, replace

import pytest

from handlers.app import invitations
from handlers.chat import routing
from handlers.chat.dialogues import Ask
from handlers.chat.routing import ACTIONS
from storage.snapshot import Dialogue, Role
from tournament.details import NAME, Detail
from tournament.match import Match, Outcome
from views.actions import Answer
from views.button_data import encode

PUBLIC = {name for name, route in routing.COMMANDS if route.role is Role.ANYONE}


def commands_above(role):
    """Each with and without arguments; bare /checkin and /withdraw are a student's own."""
    for name, route in routing.COMMANDS:
        if route.role > role:
            yield from [f"/{name} 1 2", f"/{name} 1 close"] + (
                [] if name in PUBLIC else [f"/{name}", f"/start {name}"]
            )


def button_data(harness, kind, rng=None):
    """Fields that fit the action, as a modified client could make them."""
    match = next(iter(harness.t.running.values()), None) or next(harness.t.matches(), None)
    player = match.players[0] if match else 1
    usual = {Match: match, Outcome: Outcome(player), Detail: NAME}
    values = [usual.get(field.type) or player for field in fields(kind)]
    junk = ["", "0", "7", "999999999", "-1", "x", "1/2/3", "0/0/1/1", "final", "A-1-2/1/2", "name", "²"]
    if rng is None:
        return encode(kind(*values), harness.t)
    data = encode(kind(*(rng.choice(junk) if rng.random() < 0.5 else value for value in values)), harness.t)
    old_form = ":".join(["0", kind.code, *data.split(":")[3:]])
    return rng.choice([data, data, data, f"{data}:1", data.rpartition(":")[0], old_form])


def buttons_above(harness, role):
    return [button_data(harness, action) for action, route in routing.BUTTONS.items() if route.role > role]


def all_that_matters(harness):
    snapshot = harness.bot.store.snapshot
    roles = {person.telegram_id: person.role for person in snapshot.staff()}
    return snapshot.tournament, roles, snapshot.invitations, snapshot.announcements, set(snapshot.boards)


async def send_all(harness, actions):
    """Slowly enough to stay clear of the flood gate, which would hide what is being tested."""
    for turn, act in enumerate(actions):
        act()
        if turn % 30 == 29:
            await harness.wait(1)
    await harness.wait(1)


def test_every_button_and_dialogue_has_a_route():
    assert set(routing.BUTTONS) == set(ACTIONS.values()) - {Answer}
    assert set(routing.DIALOGUES) == set(Ask)


def test_whatever_lives_with_the_staff_is_routed_to_staff():
    least = {"referees": Role.REFEREE, "organisers": Role.ORGANISER}
    for route in (
        *(r for _, r in routing.COMMANDS),
        *routing.BUTTONS.values(),
        *routing.DIALOGUES.values(),
        routing.SHEET,
    ):
        assert route.role >= least.get(route.handler.__module__.split(".")[1], Role.ANYONE), route


@pytest.mark.parametrize("who", ["a stranger", "a player", "a removed referee", "a referee"])
async def test_nobody_can_use_a_command_or_button_above_their_role(harness, who):
    await harness.playing("ABCD")
    await harness.say(harness.organiser, "/pause")  # so that time alone changes nothing
    user = {"a stranger": harness["L"], "a player": harness["A"]}.get(who, harness.referee)
    role = Role.REFEREE if who == "a referee" else Role.ANYONE
    async with harness.change() as transaction:
        invitations.set_role(transaction, user.id, role)
    await harness.say(user, "/help")
    before, message, board = all_that_matters(harness), user.chat.last, harness.group.last
    commands, buttons = list(commands_above(role)), buttons_above(harness, role)
    presses = []
    await send_all(harness, [lambda text=text: user.send(text) for text in commands])
    await send_all(
        harness, [lambda data=data: presses.append(user.press_data(data, message)) for data in buttons]
    )
    await send_all(
        harness, [lambda data=data: presses.append(user.press_data(data, board)) for data in buttons[::3]]
    )
    user.send_document("form.csv", b"name,faculty\nMallory,BIF\n")
    await harness.stage.settle()
    assert all_that_matters(harness) == before
    assert all(press.answer.startswith("Only ") for press in presses)
    refusals = [message for message in user.chat.from_bot if message.text.startswith("Only ")]
    assert len(refusals) == sum(not text.startswith("/start") for text in commands)
    assert "191REB002" not in user.chat.transcript() + harness.group.transcript()


async def test_a_dialogue_cannot_be_finished_without_the_role_for_it(harness):
    await harness.with_players(2)
    before = all_that_matters(harness)
    for step in (step for step, route in routing.DIALOGUES.items() if route.role > Role.ANYONE):
        async with harness.change() as transaction:
            transaction.save(
                replace(
                    transaction.person(harness["A"].id),
                    dialogue=Dialogue(step, {"player": 2, "field": "name"}, asked_at=transaction.now),
                )
            )
        assert (await harness.say(harness["A"], "Mallory, BIF")).startswith("Only ")
    assert all_that_matters(harness) == before


async def test_an_anonymous_admin_and_edited_or_forwarded_commands_change_nothing(harness):
    await harness.playing("ABCD")
    async with harness.change() as transaction:
        invitations.grant(
            transaction, 1087968824, Role.ORGANISER
        )  # even if the shared stand-in were made staff
    olga, commands = harness.organiser, list(commands_above(Role.ANYONE))
    harness.expects_trouble = True  # the stand-in has no private chat
    harmless = olga.send("hello")
    await harness.stage.settle()
    before = all_that_matters(harness)
    await send_all(
        harness, [lambda text=text: olga.send(text, harness.group, anonymous=True) for text in commands[:20]]
    )
    for text in commands:
        (
            olga.send(text, forwarded=True),
            olga.edit(harmless, text),
            olga.send(text, harness.group, anonymous=True),
        )
    await harness.stage.idle()
    assert all_that_matters(harness) == before
    assert "Remain anonymous" in harness.group.transcript()


async def test_no_staff_command_or_button_shows_a_student_id_in_a_group(harness):
    await harness.with_players(4)
    await harness.go_to("26 16:30")
    olga = harness.organiser
    for name in dict(routing.COMMANDS):
        olga.send(f"/{name}", harness.group)
    for action in routing.BUTTONS:
        olga.press_data(button_data(harness, action), harness.group.last)
    await harness.stage.settle()
    await harness.stage.settle()
    assert not harness.bot.has_unsent
    assert "191REB" not in harness.group.transcript()


@pytest.mark.parametrize("phase", ["none", "applications", "playing", "finished"])
async def test_forged_buttons_and_any_command_get_an_answer_and_never_a_fault(harness, phase, caplog):
    rng, olga = random.Random(phase), harness.organiser
    harness.expects_trouble = True  # an edit may leave a message as it was
    if phase == "applications":
        await harness.with_players(3)
    elif phase != "none":
        await harness.playing("ABC")
        await harness.play("A>B A>C B>C A>B" if phase == "finished" else "A>B")
    await harness.say(olga, "/help")
    message, presses = olga.chat.last, []
    for name in dict(routing.COMMANDS):
        olga.send(f"/{name} {rng.choice(['', '1', '1 2', 'x, y', '<b>'])}"), olga.send(f"/{name}")
    await harness.stage.idle()
    for action in routing.BUTTONS:
        for _ in range(3):
            data = (
                button_data(harness, action, rng)
                if harness.t
                else ":".join([action.code, "", "", *"1" * rng.randrange(3)])
            )
            presses.append(olga.press_data(data, message))
    presses += [
        olga.press_data(data, message) for data in ("x", "1:x", ":::", "1:answer", "1:answer:x:y", "2:pause")
    ]
    await harness.stage.settle()
    assert all(press.answered for press in presses)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
