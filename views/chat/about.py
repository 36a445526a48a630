"""The tournament at a glance: what, where, when and who."""

from markupsafe import Markup

from tournament.progress import Phase
from tournament.rules.applications import takes_applications
from tournament.seeds import digest
from tournament.state import Tournament
from views import actions
from views.language import LANGUAGES, words_in
from views.scene import Scene
from views.screen import Button, Screen, folded, lines, paragraphs


def facts(scene: Scene) -> Markup:
    settings = scene.tournament.settings
    is_open = takes_applications(scene.tournament, scene.now)
    draw = scene.tournament.draw
    deadline = min(settings.applications_close, draw.at) if draw else settings.applications_close
    began_early = scene.tournament.phase in (Phase.PLAYING, Phase.FINISHED) and scene.now < settings.starts_at
    return lines(
        scene.html("about-title", name=settings.name),
        scene.html("about-venue", venue=settings.venue),
        None if began_early else scene.html("about-start", when=scene.date_and_time(settings.starts_at)),
        scene.html(
            "about-check-in", opens=scene.time(settings.check_in_opens), closes=scene.time(settings.draw_at)
        )
        if settings.check_in_opens
        else None,
        scene.html(
            "about-apply-until" if is_open else "about-applications-closed",
            when=scene.date_and_time(deadline),
        ),
        _web_form(scene) if is_open else None,
        settings.fee and scene.html("about-fee", fee=settings.fee),
        settings.organisers and scene.html("about-organisers", organisers=settings.organisers),
        settings.prizes and scene.html("about-prizes", prizes=settings.prizes),
        settings.contact and scene.html("about-contact", contact=settings.contact),
        settings.regulation_url and scene.html("about-regulation", url=settings.regulation_url),
    )


def _web_form(scene: Scene) -> Markup | None:
    settings = scene.tournament.settings
    if settings.form_url is None:
        return None
    return scene.html("about-form-only" if _is_off(scene) else "about-form", url=settings.form_url)


def _is_off(scene: Scene) -> bool:
    """Tells whether the bot is about to be switched off, which would leave its links and buttons dead."""
    return scene.tournament.settings.is_bot_off(scene.now)


def commitments(scene: Scene) -> Markup:
    """Gives the hashes of the two seeds, after enough words to fill the open part of a folded quote."""
    seeds = scene.tournament.seeds
    return scene.html("about-commitments", draw=digest(seeds.draw), lots=digest(seeds.lots))


def welcome(scene: Scene) -> Screen:
    """Greets someone who has no entry."""
    tournament = scene.tournament
    if tournament.progress.is_cancelled:
        return Screen(scene.html("refused-cancelled"))
    if _is_off(scene):
        return Screen(facts(scene))
    if takes_applications(tournament, scene.now):
        apply = scene.button_for("button-apply", actions.Apply(), style="primary")
        return Screen(paragraphs(facts(scene), scene.html("welcome-open")), [[apply], other_languages(scene)])
    text = scene.html("welcome-over" if tournament.is_over else "welcome-closed")
    return Screen(paragraphs(facts(scene), text), [claim_button(scene), other_languages(scene)])


def other_languages(scene: Scene) -> list[Button]:
    """Makes a button for each other language, since few Telegram apps can be set to Latvian."""
    others = (code for code in LANGUAGES if code != scene.words.language)
    return [scene.button(words_in(code).plain("language-name"), actions.GoOnIn(code)) for code in others]


def claim_button(scene: Scene) -> list[Button]:
    """Offers to attach an account to a guest's entry, which is allowed after the deadline too."""
    return [scene.button_for("button-claim", actions.ClaimEntry())] if _has_guests(scene.tournament) else []


def _has_guests(tournament: Tournament) -> bool:
    guests = (entry for entry in tournament.entries.values() if entry.telegram_id is None)
    return not tournament.is_over and any(entry.is_active for entry in guests)


def invitation(scene: Scene) -> Screen:
    """Makes the first public post, which also puts the hashes on record."""
    text = paragraphs(facts(scene), folded(commitments(scene)))
    return Screen(text, [] if _is_off(scene) else [apply_link(scene)])


def apply_link(scene: Scene) -> list[Button]:
    is_open = takes_applications(scene.tournament, scene.now)
    return [Button(scene.label("button-apply"), url=scene.link("apply"))] if is_open else []
