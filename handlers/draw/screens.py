"""The screens of /draw, and the post that announces the draw (8.2 to 8.4)."""

from dataclasses import astuple
from datetime import datetime, timedelta

from markupsafe import Markup

from handlers.draw import apart, seeding
from handlers.draw.buttons import AskRedraw, AskTakeBack, DrawNow, MoreTime, ShowDraw, StartNow, TakeDrawBack
from scheduling.formats import format_options
from scheduling.timetable import DRAW_AGAIN_AFTER
from scheduling.turnout import if_all_come
from tournament.entry import Entry
from tournament.events import Drawn
from tournament.playing_apart import fields_to_draw
from tournament.progress import Phase
from tournament.rules.applications import takes_applications
from tournament.rules.draw import MIN_PLAYERS, too_many
from tournament.stages.group import Group
from tournament.state import Tournament
from views import actions
from views.chat import duplicates, gaps
from views.chat.format_options import option_label, option_words, plan_words, too_many_words
from views.divisions import in_each_division
from views.formats import format_values
from views.preview import Preview, yes_or_no
from views.question import YES, Option, Question
from views.scene import SHORT_NAME, Scene
from views.screen import folded, lines, paragraphs

_MISSING_SHOWN = 30


def preview(scene: Scene) -> Preview:
    tournament = scene.tournament
    draw_at, is_counted = tournament.settings.draw_at, tournament.phase is Phase.CHECK_IN
    absent = tournament.missing if is_counted else []
    expected = tournament if is_counted else if_all_come(tournament)
    options = format_options(expected, scene.now)
    doubles_text, merge_keys = duplicates.warning(scene)
    standbys = [entry for entry in expected.present if not entry.is_accepted]
    text = paragraphs(
        lines(
            scene.html("draw-preview", when=draw_at) if draw_at > scene.now else None,
            scene.html("draw-present" if is_counted else "draw-if-all-come", count=len(expected.present)),
            scene.html("draw-missing", count=len(absent), names=_names(scene, absent)) if absent else None,
            scene.html("draw-standbys", names=_names(scene, standbys)) if standbys else None,
            gaps.warning(scene),
            seeding.outlook(scene, expected),
        ),
        doubles_text,
        too_many_words(scene, expected),
        apart.verdicts(scene, expected),
        lines(
            scene.html("draw-planned-main" if len(fields_to_draw(expected)) > 1 else "draw-planned"),
            option_words(scene, options[0]),
        )
        if options
        else scene.html("draw-too-few"),
        scene.html("draw-nothing-fits", closes=tournament.settings.hall_closes)
        if options and not any(option.is_in_time for option in options)
        else None,
        lines(scene.html("draw-alternatives"), *(option_words(scene, o) for o in options[1:]))
        if options[1:]
        else None,
    )
    formats = [
        [
            scene.button(
                option_label(scene, o),
                actions.PickFormat(o.format.groups, o.format.advance, o.format.kind, o.format.rounds),
            )
        ]
        for o in options[1:]
    ]
    stamp = stamp_of(draw_at)
    more_time = [
        scene.button(scene.label("button-more-time", minutes=m), MoreTime(m, stamp)) for m in (5, 10)
    ]
    can_draw = len(tournament.present) >= MIN_PLAYERS and not too_many(tournament)
    draw_now = scene.button_for("button-draw-now", DrawNow(), "success") if can_draw else None
    return Preview(
        text,
        [
            *merge_keys,
            *gaps.keys(scene),
            *apart.overruling_keys(scene, expected),
            *formats,
            more_time,
            [draw_now] if draw_now else [],
        ],
        draw_now,
    )


def confirm_draw(scene: Scene) -> Preview:
    """Asks whether to draw now.

    The usual preview serves, unless drawing early shuts people out: then the question names them.
    """
    tournament = scene.tournament
    is_open = takes_applications(tournament, scene.now)
    if not is_open and (tournament.phase is Phase.CHECK_IN or not tournament.missing):
        return preview(scene)
    drawn = {entry.number for entry in tournament.present}
    left_out = [entry for entry in tournament.missing + tournament.waiting_list if entry.number not in drawn]
    text = paragraphs(
        lines(
            scene.html("draw-early", when=tournament.settings.draw_at),
            scene.html("draw-early-closes", when=tournament.settings.applications_close) if is_open else None,
            scene.html("draw-early-left-out", count=len(left_out), names=_names(scene, left_out))
            if left_out
            else None,
        ),
        lines(
            scene.html("draw-present", count=len(tournament.present)),
            plan_words(scene, tournament, format_options(tournament, scene.now)[0]),
            seeding.outlook(scene, tournament),
        ),
        apart.verdicts(scene, tournament),
    )
    draw_now = scene.button_for("button-draw-early", DrawNow(), "danger")
    return yes_or_no(text, draw_now, scene.button_for("button-back", ShowDraw()))


def _names(scene: Scene, entries: list[Entry]) -> str:
    names = ", ".join(scene.name(entry.number, SHORT_NAME) for entry in entries[:_MISSING_SHOWN])
    return names + "…" * (len(entries) > _MISSING_SHOWN)


def stamp_of(draw_at: datetime) -> int:
    """Returns the draw's time as a number. A button for more time holds it, so a double tap acts once."""
    return int(draw_at.timestamp()) // 60


def drawn_menu(scene: Scene) -> Preview:
    text = scene.html("draw-made", when=scene.tournament.settings.starts_at)
    keys = [
        [scene.button_for("button-start-now", StartNow())],
        [
            scene.button_for("button-redraw", AskRedraw()),
            scene.button_for("button-take-back", AskTakeBack()),
        ],
    ]
    return Preview(text, keys, rests_on=[f"{text} {scene.tournament.draw}"])


def confirm_taking_back(scene: Scene, undrawn: Tournament) -> Preview:
    """Asks whether to take the draw back. `undrawn` is the tournament as it would be afterwards."""
    settings = undrawn.settings
    text = lines(
        scene.html("take-back-confirm"),
        scene.html("take-back-reopens", when=settings.applications_close)
        if takes_applications(undrawn, scene.now)
        else None,
        scene.html("take-back-draw-as-planned", when=settings.draw_at)
        if settings.draw_at == scene.tournament.settings.draw_at
        else scene.html("take-back-draw-soon", minutes=DRAW_AGAIN_AFTER // timedelta(minutes=1)),
    )
    take_back = scene.button_for("button-take-back-confirm", TakeDrawBack(), "danger")
    return yes_or_no(
        text,
        take_back,
        scene.button_for("button-back", ShowDraw()),
        [f"{text} {scene.tournament.draw}"],
    )


def confirm_redraw(scene: Scene, reason: str) -> Question:
    options = format_options(scene.tournament, scene.now)
    rows = [
        [
            Option(
                option_label(scene, o),
                "/{}/{}/{}/{}".format(*astuple(o.format)) if i else YES,
                None if i else "success",
            )
        ]
        for i, o in enumerate(options)
    ]
    text = lines(scene.html("redraw-confirm", reason=reason), *(option_words(scene, o) for o in options))
    verdicts = apart.verdicts(scene, scene.tournament)
    return Question(paragraphs(text, verdicts), rows, can_go_back=True)


def opening(scene: Scene, event: Drawn) -> Markup:
    tournament = scene.tournament
    assert tournament.draw
    return paragraphs(
        lines(
            scene.html("draw-redrawn", reason=event.reason)
            if event.reason
            else scene.html("draw-opening", name=tournament.settings.name),
            formats_drawn(scene),
            scene.html("draw-adjusted") if event.differs_from_settings and not event.reason else None,
            scene.html("me-starts", when=max(scene.now, tournament.settings.starts_at)),
        ),
        in_each_division(scene, _who_meets_whom),
        folded(
            scene.html("draw-verify"),
            scene.html("about-draw-seed", seed=tournament.seeds.draw, number=event.number),
        ),
    )


def formats_drawn(scene: Scene) -> Markup:
    """Gives the number of players and the format, in one line for each field."""

    def line(own: Scene) -> Markup:
        draw = own.tournament.require_draw()
        return own.titled(own.html("draw-format", count=len(draw.order), **format_values(draw.format)))

    return lines(*map(line, scene.divisions))


def _who_meets_whom(scene: Scene) -> Markup:
    groups = (group for group in scene.tournament.groups.values() if group.keeps_playing_order)
    return paragraphs(
        *(_members(scene, group) for group in groups), _first_pairings(scene), seeding.published(scene)
    )


def _members(scene: Scene, group: Group) -> Markup:
    listed = (scene.with_faculty(scene.numbered(player, 80), player) for player in group.members)
    return lines(scene.html("standings-group", group=group.name), *listed)


def _first_pairings(scene: Scene) -> Markup | None:
    """Lists the first pairs and byes. Returns None for groups, whose members are listed instead."""
    tournament, first = scene.tournament, scene.tournament.sections[0]
    assert tournament.draw
    if first.keeps_playing_order:
        return None
    pairs = [match for match in first.matches if match.is_paired]
    paired = {player for match in pairs for player in match.known_players}
    byes = [scene.name(player, SHORT_NAME) for player in tournament.draw.order if player not in paired]
    return lines(
        *(f"• {scene.pair(match)}" for match in pairs), *(scene.html("draw-bye", who=name) for name in byes)
    )
