"""/regulars and the fee, through the whole bot. Who is who is tested on the rules."""

import sqlite3
from contextlib import closing

import pytest

from handlers.app.scenes import scene_for
from tests.club_chat import CLUB, REGULARS, finish_with, first_stage, keys
from tests.handlers.test_import import send_sheet
from tests.handlers.test_privacy import stored_bytes
from tests.harness import NAMES
from views.documents import DocumentKind, render
from views.documents.players import players_section


@pytest.fixture
async def club(harness):
    """Anna has Telegram, and Baiba and Centis have not. All played last time, and a new stage is open."""
    await first_stage(harness)
    await harness.create(**CLUB, fee="3 €", check_in_opens="2027-03-26T16:00")
    harness.forget_news()
    return harness


async def test_a_stage_with_18_regulars_starts_with_one_typed_date_and_few_taps(harness):
    olga = harness.organiser
    await harness.create(**CLUB, check_in_opens="2027-03-26T16:00", fee="3 €")
    await harness.steps(olga, "/add " + "\n".join(REGULARS), "/cancel", "/settings", "[Cancel the]", "yes")
    taps = [
        "[Make it]",
        *(f"[{name}]" for name in REGULARS),
        "[To the draw]",
        "[Draw now]",
        "[Yes]",
        "[Start play now]",
    ]
    await harness.steps(olga, "/new", "27 April", *taps)
    assert (len(harness.t.draw.players), len(harness.t.running)) == (18, 4)
    assert len(["/new", *taps]) == 24  # the command is a tap in the menu


async def test_a_tap_enters_and_checks_in_and_another_takes_it_back(club):
    rita = club.referee
    assert "Here: 1" in await club.steps(rita, "/desk", "[Regulars]", "[Baiba]")
    assert (club.t.entries[1].category, club.t.entries[1].checked_in) == ("Women", True)
    assert "Here: 0" in await club.tap(rita, "✅ Baiba")
    assert club.t.entrants == []
    gone = f"{NAMES[1]} was player 1, but is not taking part now."
    assert gone in await club.say(rita, f"/add {NAMES[1]}\n{NAMES[2]}")
    assert gone in await club.say(rita, f"/add {NAMES[1]}")
    await club.steps(rita, "[Cancel]", "/checkin 1", "[Bring them back]", "[Bring them back]")
    assert club.t.entries[1].is_active


async def test_everyone_from_last_time_is_one_tap_and_spares_who_withdrew(club):
    await club.steps(club["A"], "/apply", NAMES[0], "[Women]", "yes", "/withdraw", "yes")
    assert "Here: 2" in await club.steps(club.referee, "/regulars", "[Everyone from last time (2)]")
    assert not any("last time" in key for key in keys(club.referee))


async def test_a_typed_name_brings_the_regulars_spelling_category_and_account(club):
    assert await club.say(club.referee, "/add anna kalnina") == "✅ Anna Kalniņa is added, as player 1."
    assert (club.t.entries[1].category, keys(club.referee)) == ("Women", ["Regulars"])
    assert "The staff have entered you" in club.news(club["A"])


async def test_a_second_tap_on_a_button_that_has_not_changed_yet_does_not_undo_the_first(club):
    await club.say(club.referee, "/regulars")
    tap = club.note(club.referee, "Baiba")
    await tap(), await tap()
    assert [entry.name for entry in club.t.present] == [NAMES[1]]


async def test_the_fee_is_shown_to_players_and_marked_on_the_list_or_the_card(club):
    rita, anna = club.referee, club["A"]
    assert "Entry fee: 3 €" in await club.say(anna, "/info")
    shown = await club.steps(rita, "/regulars", "[Baiba]", "[Mark who has paid]", "[Anna]")
    assert "Paid: 1. Here and yet to pay: 1" in shown
    assert "✅💶 Anna Kalniņa" in keys(rita)
    assert "3 €, paid" in await club.say(anna, "/me")
    assert [player["paid"] for player in club.export["players"]] == [None, True]
    await club.steps(rita, "/desk", "[Players]", "[Anna]", "[Has not paid]")
    assert "not marked as paid yet" in await club.say(anna, "/me")
    assert "took back the paid mark of Anna" in await club.say(rita, "/log")


async def test_a_sign_up_sheet_can_say_who_has_paid_and_the_public_results_never_do(club):
    await send_sheet(club, "Name;Paid\nBaiba Ozola;jā\nIvo Koks;3,00\nZane Egle;nē\nUga Egle;0\n".encode())
    await club.say(club.organiser, "yes")
    assert [bool(entry.paid) for entry in club.t.entries.values()] == [True, True, False, False]
    await club.steps(club.organiser, "/regulars", "[Baiba]", "[Ivo]", "/draw", "yes", "yes")
    scene = scene_for(club.bot.store.snapshot, None, club.clock.now())
    private, public = (render(kind, scene).content for kind in (DocumentKind.CSV, DocumentKind.RESULTS_CSV))
    assert (b"Paid" in private, b"Paid" in public) == (True, False)


async def test_the_paid_mark_outlives_a_withdrawal_but_not_the_tournament(club):
    await club.steps(club.referee, "/regulars", "[Mark who has paid]", "[Anna]")
    await club.steps(club["A"], "/withdraw", "yes", "/apply", NAMES[0], "[Women]", "yes")
    assert club.t.entries[1].paid
    await club.create(**CLUB, fee="3 €")
    await club.steps(club.referee, "/regulars", "[Anna]")
    assert not club.t.entries[1].paid


async def test_after_the_draw_a_tap_asks_before_a_latecomer_joins(club):
    await club.steps(club.organiser, "/regulars", "[Anna]", "[Baiba]", "/draw", "yes", "yes")
    assert "Centis Liepa" in await club.steps(club.referee, "/regulars", "[Centis]")
    assert len(club.t.entries) == 2
    await club.say(club.referee, "yes")
    assert club.t.is_drawn(3)


async def test_renaming_reaches_the_entry_and_the_season_and_the_old_name_is_still_known(club):
    rita = club.referee
    await club.steps(rita, "/regulars", "[Baiba]", "[Edit the list]", "[Baiba]")
    stale = club.note(rita, "Remove from the list")
    assert "Also known as: Baiba Ozola" in await club.steps(rita, "[Rename]", "?", "Baiba Liepa")
    assert club.t.entries[1].name == "Baiba Liepa"
    assert "Baiba Liepa" in await club.say(rita, "/season")
    assert "renamed" in await stale()


async def test_merging_asks_first_and_keeps_the_chosen_name(club):
    rita = club.referee
    await club.steps(rita, "/add Centis Liepiņš", "[Men]", "/regulars", "[Edit the list]", "[Liepiņš]")
    assert "cannot be undone" in await club.steps(rita, "[Merge with]", "[Centis Liepa]")
    await club.tap(rita, "Yes, as Centis Liepa")
    assert [regular.name for regular in club.bot.store.snapshot.club.known] == list(NAMES[:3])
    assert club.t.entries[1].name == "Centis Liepa"


async def test_a_removed_regular_is_no_longer_offered_and_can_be_put_back(club):
    rita = club.referee
    await club.steps(rita, "/regulars", "[Edit the list]", "[Centis]", "[Remove from the list]", "/regulars")
    assert not any("Centis" in key for key in keys(rita))
    await club.steps(rita, "[Edit the list]", "[Centis]", "[Put back]", "/regulars")
    assert "Centis Liepa" in keys(rita)


async def test_forgetting_and_erasing_leave_no_trace_and_the_others_keep_their_places(club):
    assert "club remembers its players" in await club.say(club["A"], "/privacy")
    assert "leave the club's regulars" in await club.say(club["A"], "/forgetme")
    await club.say(club["A"], "yes")
    await club.steps(club.organiser, "/regulars", "[Edit the list]", "[Baiba]", "[Erase for good]", "yes")
    table = (await club.say(club.referee, "/season")).split()
    assert table[table.index("#1") - 1 :][:10] == [
        "1",
        "#1",
        "25",
        "2",
        "#2",
        "20",
        "3",
        "Centis",
        "Liepa",
        "16",
    ]
    await club.stop()
    assert [name for name in ("Kalniņa", "Ozola") if name.encode() in stored_bytes(club)] == []


async def test_a_long_list_of_long_names_is_paged_within_one_message(harness):
    await harness.create(**CLUB | {"categories": []}, fee="3 €")
    names = [f"Александра Преображенская {number}" for number in range(40)]
    await harness.steps(harness.referee, "/add " + "\n".join(names), "/regulars")
    message, seen = harness.referee.chat.last, []
    while True:
        seen += [button.data for button in message.buttons if "Алекс" in button.text]
        if not any("Next" in key for key in keys(harness.referee)):
            break
        await harness.tap(harness.referee, "Next")
        assert harness.referee.chat.last is message
    assert len(set(seen)) == 40


async def test_a_student_evening_shows_and_stores_nothing_of_all_this(harness):
    await harness.with_players(2)
    said = [await harness.say(harness.organiser, text) for text in ("/help", "/privacy", "/info", "/desk")]
    said += [*keys(harness.organiser), await harness.say(harness["A"], "/me")]
    assert [
        text for text in said if any(word in text.lower() for word in ("regulars", "season", "fee:"))
    ] == []
    assert harness.bot.store.snapshot.club.regulars == {}


async def test_a_database_from_before_regulars_finds_them_in_its_club_tournaments(club):
    await club.steps(club.referee, "/add baiba ozola", "/add Zane Egle", "[Women]")
    await club.with_players(5)  # students, who must not be found
    known = club.bot.store.snapshot.club
    await club.stop()
    with closing(sqlite3.connect(club.database)) as connection:
        connection.executescript("DELETE FROM regulars; DELETE FROM club_stages")  # as migrated
    await club.start()
    assert [regular.name for regular in known.known] == [*NAMES[:3], "Zane Egle"]
    assert club.bot.store.snapshot.club == known


async def test_namesakes_who_have_met_are_told_apart_and_never_merged(harness):
    olga = harness.organiser
    await harness.create(**CLUB)
    await harness.say(olga, "/add Ivo Koks, Men")
    await finish_with(harness, {"Ivo Koks": "Men", "Anna Egle": "Women"})
    assert "🥇 Ivo Koks (#1)\n🥈 Ivo Koks (#2)\n🥉 Anna Egle" in await harness.say(olga, "/desk")
    assert "Ivo Koks (#2)\nOverall: 2nd" in await harness.say(olga, "/season Ivo Koks (#2)")
    await harness.create(**CLUB)
    assert "Several are called Ivo Koks" in await harness.steps(olga, "/regulars", "[Everyone]")
    await harness.say(olga, "/draw")
    assert not any("Merge" in key for key in keys(olga))
    answer = await harness.steps(olga, "/desk", "[Players]", "[Ivo Koks]", "[Merge with]", "3")
    assert "so they are two people" in answer


async def test_add_warns_when_a_slip_makes_a_new_regular(club):
    assert "spelt much like Centis Liepa" in await club.say(club.referee, "/add Centis Liepaa, Men")
    assert "spelt much like" not in await club.say(club.referee, "/add Baiba Ozola")


async def test_a_tap_taken_back_is_no_withdrawal_in_the_protocol(club):
    await club.steps(club.referee, "/regulars", "[Baiba]", "[✅ Baiba]", "[Mark who has paid]", "[Centis]")
    await club.steps(club.referee, "[Who is here]", "[Centis]", "/add Ivo Koks, Men", "/withdraw Ivo", "yes")
    await club.restart()
    (table,) = players_section(scene_for(club.bot.store.snapshot, None, club.clock.now())).tables
    status = [column.title for column in table.columns].index("Status")
    listed = {row[1].value: row[status].value for row in table.rows}
    assert listed == {"Centis Liepa": "entry taken back", "Ivo Koks": "withdrew"}


@pytest.mark.parametrize(("answer", "player"), [("[Yes, attach]", 2), ("[No, it is]", 3)])
async def test_an_applicant_is_compared_with_each_guest_of_their_name(harness, answer, player):
    olga, ivo = harness.organiser, harness["I"]
    await harness.create(**CLUB)
    await harness.steps(olga, "/add Ivo Koks, Men", "/add Ivo Koks, Men", "yes")
    await harness.steps(ivo, "/apply", "Ivo Koks", "[Men]", "yes")
    assert "could also be Ivo Koks (#2)" in harness.news(olga)
    assert "Ivo Koks (#2) is already entered" in await harness.tap(olga, "No, it is")
    await harness.steps(olga, answer)
    assert harness.t.entry_of_account(ivo.id).number == player


async def test_a_namesake_who_was_tapped_by_mistake_puts_no_number_on_the_other(harness):
    await harness.create(**CLUB)
    await harness.say(harness.organiser, "/add Ivo Koks, Men")
    await finish_with(harness, {"Ivo Koks": "Men", "Anna Egle": "Women"})
    await harness.create(**CLUB)
    await harness.steps(harness.organiser, "/regulars", "[(#1)]", "[(#1)]", "[(#2)]")
    assert scene_for(harness.bot.store.snapshot, None, harness.clock.now()).name(2) == "Ivo Koks"


async def test_two_applicants_get_the_entries_of_two_guests_of_their_name(harness):
    olga = harness.organiser
    await harness.create(**CLUB)
    await harness.steps(olga, "/add Ivo Koks, Men", "/add Ivo Koks, Men", "yes")
    for letter in "IJ":
        await harness.steps(harness[letter], "/apply", "Ivo Koks", "[Men]", "yes")
    assert "Ivo Koks (#2) is already entered" in await harness.tap(olga, "Yes, attach")
    await harness.tap(olga, "Yes, attach")
    assert [harness.t.entry_of_account(harness[letter].id).number for letter in "JI"] == [1, 2]


async def test_a_regular_who_was_taken_back_is_not_said_to_have_withdrawn_or_to_wait_for_the_start(harness):
    await first_stage(harness)
    await harness.create(**CLUB)
    await harness.steps(harness.organiser, "/regulars", "[Anna]", "[✅ Anna]", "[Baiba]", "[Centis]")
    assert "You are no longer in the tournament" in await harness.say(harness["A"], "/me")
    await harness.steps(harness.organiser, "/add Ivo Koks, Men", "/draw", "[Draw now]", "yes", "[Start play]")
    await harness.steps(harness.organiser, "/regulars", "[Anna]", "yes")
    told = harness.news(harness["A"])
    assert ("Everyone plays everyone" in told, "First calls" in told) == (True, False)


async def test_an_application_stands_when_the_tap_on_its_namesake_is_taken_back(club):
    await club.steps(club.organiser, "/regulars", "[Baiba]")
    await club.steps(club["B"], "/apply", NAMES[1], "[Women]", "yes")
    assert "has also applied" in await club.steps(club.organiser, "/regulars", "[✅ Baiba]")
    assert "you now have your own" in club.news(club["B"])
    assert [entry.telegram_id for entry in club.t.entries.values() if entry.is_active] == [club["B"].id]
    assert "question is closed" in await club.tap(club.organiser, "Yes, attach")


async def test_no_calls_are_promised_for_a_claimed_guest_who_has_been_withdrawn(club):
    await club.steps(club.organiser, "/regulars", "[Baiba]")
    await club.steps(club["B"], "/apply", NAMES[1], "[Women]", "yes")
    await club.steps(club.referee, "/withdraw Baiba", "yes")
    assert "no longer in the tournament" in await club.tap(club.organiser, "Yes, attach")
    told = club.news(club["B"])
    assert ("/apply again" in told, "calls" in told) == (True, False)


async def test_the_info_names_no_start_or_deadline_to_come_after_an_early_start(harness):
    await harness.with_players(3, **CLUB)
    await harness.steps(harness.organiser, "/draw", "[Draw now]", "yes", "[Start play]")
    info = await harness.say(harness["L"], "/info")
    assert ("First matches" in info, "Wed 24 March, 09:00" in info) == (False, True)


async def test_with_no_check_in_the_list_says_truly_who_is_entered_and_what_a_tap_does(harness):
    await first_stage(harness)
    await harness.create(**CLUB)
    await harness.steps(harness.organiser, "/regulars", "[Baiba]")
    await harness.steps(harness["B"], "/apply", NAMES[1], "[Women]", "yes")
    await harness.steps(harness.organiser, "/regulars", "[✅ Baiba]")
    shown = next(message for message in reversed(harness.organiser.chat.from_bot) if message.buttons)
    assert "a tap takes them out.\n✅ Entered: 1" in shown.text
    assert "✅ Baiba Ozola" in keys(harness.organiser)
    assert "Withdraw Baiba Ozola?" in await harness.tap(harness.organiser, "✅ Baiba")  # her own application
    assert harness.t.entry_of_account(harness["B"].id).is_active
    await harness.say(harness.organiser, "yes")
    assert harness.t.entrants == []


async def test_with_no_check_in_the_list_calls_nobody_here_or_absent(harness):
    await harness.create(**CLUB | {"max_players": 2, "fee": "3 €"})
    for letter in "ABC":
        await harness.steps(harness[letter], "/apply", harness.name(letter), "[Women]", "yes")
    shown = await harness.say(harness.organiser, "/regulars")
    assert shown.endswith("✅ Entered: 2\n⏳ On the waiting list: 1\n💶 Paid: 0. Yet to pay: 2")
    harness.forget_news()
    await harness.tap(harness.organiser, harness.name("C").split()[0])
    admitted = harness.news(harness["C"])
    await harness.tap(harness.organiser, harness.name("C").split()[0])
    waiting_again = harness.news(harness["C"])
    assert "waiting list" not in admitted
    assert "waiting list" in waiting_again
    assert admitted
    assert "check" not in admitted + waiting_again
    assert "I do not know who is here" in await harness.say(harness.referee, "/checkin Centis")


async def test_someone_who_waits_and_has_checked_in_is_not_counted_as_absent(harness):
    await harness.with_players(2, **CLUB, max_players=2, check_in_opens="2027-03-26T16:00")
    await harness.steps(harness["C"], "/apply", harness.name("C"), "[Women]", "yes")
    await harness.go_to("26 16:01")
    await harness.say(harness["C"], "/checkin")
    assert harness.t.entries[3].checked_in
    shown = await harness.say(harness.referee, "/regulars")
    assert shown.endswith("⏳ Entered, but not here: 2\n⏳ On the waiting list: 1")


async def test_a_return_is_told_once_over_the_cap_and_after_the_draw(harness):
    await harness.create(**CLUB, max_players=3)
    for letter in "ABCDE":
        await harness.steps(harness[letter], "/apply", harness.name(letter), "[Men]", "yes")
    for letter in "AB":
        await harness.steps(harness[letter], "/withdraw", "yes")
    harness.forget_news()
    await harness.steps(harness.referee, "/regulars", "[Anna]")
    assert harness.news(harness["A"]).count("You have a place") == 1
    await harness.go_to("26 16:31")
    harness.forget_news()
    await harness.steps(harness.referee, "/regulars", "[Baiba]", "yes")
    heard = harness.news(harness["C"])
    assert "Baiba Ozola has joined" in heard
    assert "is back" not in heard
