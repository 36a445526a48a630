"""A web form beside the bot, or in its place until the day."""

from dataclasses import replace
from io import BytesIO

import pytest
from pydantic import ValidationError
from pypdf import PdfReader

from tests.handlers.test_import import send_sheet
from tests.harness import riga
from tests.tournaments import settings, with_players
from views import control, foyer
from views.documents import DocumentKind, render
from views.language import words_in
from views.scene import Scene

FORM = "https://example.org/apply?event=cup&year=2027"
NO_SERVER = {"form_url": FORM, "off_until_the_day": True}


def before_the_deadline(**values):
    return Scene(with_players(0, **values), words_in("en"), riga("20 12:00"), "cup_bot", is_chat=False)


def poster(scene):
    [page] = PdfReader(BytesIO(render(DocumentKind.APPLY_POSTER, scene).content)).pages
    return page.extract_text().replace("\n", "")


async def switch_off_until(harness, moment):
    await harness.stop()
    harness.forget_news()
    harness.clock.move_to(moment)
    await harness.start()


def test_a_bot_that_is_off_needs_a_form():
    with pytest.raises(ValidationError, match="no_form"):
        settings(off_until_the_day=True)


@pytest.mark.parametrize("shown", [poster, lambda scene: foyer.render(scene).body.replace("&amp;", "&")])
def test_the_poster_and_the_screen_lead_to_the_form_and_only_to_a_bot_that_stays_on(shown):
    both, form_alone = shown(before_the_deadline(form_url=FORM)), shown(before_the_deadline(**NO_SERVER))
    assert (FORM in both, "t.me/cup_bot" in both) == (True, True)
    assert (FORM in form_alone, "cup_bot" in form_alone) == (True, False)


async def test_the_announcement_offers_the_form_beside_the_bot(harness):
    await harness.create(form_url=FORM)
    announcement = harness.group.last
    assert "https://example.org/apply?event=cup&amp;year=2027" in announcement.html
    assert announcement.buttons[0].text == "Apply"


async def test_nothing_invites_people_to_a_bot_that_will_be_off(harness):
    await harness.create(**NO_SERVER)
    await harness.say(harness["A"], "/start")
    for message in (harness.group.last, harness["A"].chat.last):
        assert (f"Apply here: {FORM}" in message.text, list(message.buttons)) == (True, [])
    assert harness.export["draw"]["commitment"] in harness.group.last.text


async def test_a_planned_absence_raises_no_alarm_and_ends_with_what_to_do_next(harness, caplog):
    await harness.create(**NO_SERVER)
    await switch_off_until(harness, riga("23 09:00"))
    assert harness.news(harness.organiser) == ""
    await switch_off_until(harness, riga("26 09:00"))
    assert harness.news(harness.organiser).startswith("Today is the day. Send me the web form's spreadsheet")
    assert (harness.news(harness.group), "Away" in caplog.text) == ("", False)


async def test_on_the_day_the_shared_link_leads_a_student_to_their_entry(harness):
    await harness.create(**NO_SERVER)
    await switch_off_until(harness, riga("26 15:00"))
    await send_sheet(harness)
    await harness.say(harness.organiser, "yes")
    await harness.steps(harness["A"], "/start apply", "[web form]", "Anna Kalniņa", "EEF", "191REB001", "yes")
    assert harness.t.entries[1].telegram_id == harness["A"].id


def test_the_control_page_says_when_to_stop_the_bot_and_what_to_do_on_the_day():
    def page(moment):
        scene = replace(before_the_deadline(**NO_SERVER), now=riga(moment))
        running = control.Running(
            scene, True, [], None, [], "http://127.0.0.1", control.Phones(None, [], False)
        )
        return control.render(scene.words, running, None, None, is_kept_awake=True)

    assert ("you can stop the bot now" in page("20 12:00"), "t.me" in page("20 12:00")) == (True, False)
    assert "https://t.me/cup_bot?start=apply" in page("26 09:00")


async def test_sleeping_through_the_day_itself_was_not_planned(harness):
    await harness.create(**NO_SERVER)
    await switch_off_until(harness, riga("27 20:00"))
    assert "I was away" in harness.news(harness.organiser)
