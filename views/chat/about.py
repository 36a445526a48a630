"""The tournament at a glance: what, where, when and who."""

from collections.abc import Iterable

from markupsafe import Markup

from tournament.entry import Entry
from tournament.rules.applications import takes_applications
from tournament.seeds import digest
from tournament.state import Tournament
from views import actions
from views.export import revealed_lots_seed
from views.language import LANGUAGES, words_in
from views.scene import Scene
from views.screen import Button, Screen, lines, paragraphs

_HASH_SHOWN = 12


def facts(scene: Scene) -> Markup:
    settings = scene.tournament.settings
    is_open = takes_applications(scene.tournament, scene.now)
    return lines(
        scene.html("about-title", name=settings.name),
        scene.html("about-venue", venue=settings.venue),
        scene.html("about-start", when=scene.date_and_time(settings.starts_at)),
        scene.html(
            "about-check-in", opens=scene.time(settings.check_in_opens), closes=scene.time(settings.draw_at)
        )
        if settings.check_in_opens
        else None,
        scene.html(
            "about-apply-until" if is_open else "about-applications-closed",
            when=scene.date_and_time(settings.applications_close),
        ),
        settings.organisers and scene.html("about-organisers", organisers=settings.organisers),
        settings.prizes and scene.html("about-prizes", prizes=settings.prizes),
        settings.contact and scene.html("about-contact", contact=settings.contact),
        settings.regulation_url and scene.html("about-regulation", url=settings.regulation_url),
    )


def commitments(scene: Scene) -> Markup:
    tournament = scene.tournament
    seeds, lots_seed = tournament.seeds, revealed_lots_seed(tournament)
    return lines(
        scene.html("about-commitments", draw=digest(seeds.draw), lots=digest(seeds.lots)),
        scene.html("about-draw-seed", seed=seeds.draw, number=tournament.draw.number)
        if tournament.draw
        else None,
        lots_seed and scene.html("about-lots-seed", seed=lots_seed),
    )


def seeds_button(scene: Scene) -> list[Button]:
    """Its label keeps the start of the draw's hash on record, even if nobody ever taps it."""
    label = scene.label("button-seeds", start=digest(scene.tournament.seeds.draw)[:_HASH_SHOWN])
    return [scene.button(label, actions.ShowSeeds())]


def info(scene: Scene) -> Screen:
    is_cancelled = scene.tournament.progress.is_cancelled
    return Screen(
        paragraphs(scene.html("refused-cancelled") if is_cancelled else None, facts(scene)),
        [seeds_button(scene)],
    )


def welcome(scene: Scene) -> Screen:
    """For someone who has no entry."""
    tournament = scene.tournament
    if tournament.progress.is_cancelled:
        return Screen(scene.html("refused-cancelled"))
    if takes_applications(tournament, scene.now):
        apply = scene.button_for("button-apply", actions.Apply(), style="primary")
        return Screen(paragraphs(facts(scene), scene.html("welcome-open")), [[apply], other_languages(scene)])
    text = scene.html("welcome-over" if tournament.is_over else "welcome-closed")
    return Screen(paragraphs(facts(scene), text), [claim_button(scene), other_languages(scene)])


def next_tournament(scene: Scene) -> Screen:
    invitation = welcome(scene)
    return Screen(paragraphs(scene.html("follow-news"), invitation.text), invitation.buttons)


def other_languages(scene: Scene) -> list[Button]:
    """Few apps can be set to Latvian, so the choice must be in sight."""
    others = (code for code in LANGUAGES if code != scene.words.language)
    return [scene.button(words_in(code).plain("language-name"), actions.GoOnIn(code)) for code in others]


def claim_button(scene: Scene) -> list[Button]:
    """Those who applied through the web form may attach their account after the deadline too."""
    return [scene.button_for("button-claim", actions.ClaimEntry())] if _has_guests(scene.tournament) else []


def players(scene: Scene) -> Markup:
    tournament = scene.tournament
    taking_part = [e for e in tournament.accepted if not tournament.draw or tournament.is_drawn(e.number)]
    if not taking_part:
        return scene.html("players-none")
    cap, waiting = tournament.settings.max_players, [] if tournament.draw else tournament.waiting_list
    return paragraphs(
        lines(
            scene.html("players-title", count=len(taking_part), cap=cap or 0), *_listed(scene, taking_part)
        ),
        lines(scene.html("players-waiting"), *_listed(scene, waiting)) if waiting else None,
    )


def help_text(scene: Scene, sections: Iterable[tuple[str, Iterable[tuple[str, str]]]]) -> Screen:
    """`sections` gives each heading's key, and its commands with their descriptions' keys."""
    parts = (
        lines(scene.html(heading), *(f"/{name} – {scene.label(key)}" for name, key in commands))
        for heading, commands in sections
    )
    return Screen(paragraphs(*parts))


def language_choice(scene: Scene) -> Screen:
    choices = [
        scene.button(words_in(code).plain("language-name"), actions.ChooseLanguage(code))
        for code in LANGUAGES
    ]
    return Screen(scene.html("language-question"), [choices])


def private_only(scene: Scene, payload: str) -> Screen:
    return Screen(
        scene.html("private-only"), [[Button(scene.label("button-open-chat"), url=scene.link(payload))]]
    )


def _listed(scene: Scene, entries: list[Entry]) -> list[str]:
    ticks = {entry.number: " ✓" for entry in entries if entry.checked_in and not scene.tournament.draw}
    return [
        scene.with_faculty(scene.numbered(e.number, 80), e.number) + ticks.get(e.number, "") for e in entries
    ]


def _has_guests(tournament: Tournament) -> bool:
    guests = (entry for entry in tournament.entries.values() if entry.telegram_id is None)
    return not tournament.is_over and any(entry.is_active for entry in guests)
