"""The draw as organisers prepare it, and as everyone hears of it (8.2 to 8.4)."""

from markupsafe import Markup

from scheduling.formats import Option as FormatOption
from scheduling.formats import format_options
from tournament.events import Drawn
from tournament.group import Group
from tournament.rules.draw import MIN_PLAYERS
from views.actions import Action
from views.question import Option, Question
from views.scene import SHORT_NAME, Scene, rounded
from views.screen import Screen, lines, paragraphs

_MISSING_SHOWN = 30


def preview(scene: Scene, news: str | None = None) -> Screen:
    tournament = scene.tournament
    absent = tournament.missing
    names = ", ".join(scene.name(entry.number, SHORT_NAME) for entry in absent[:_MISSING_SHOWN])
    is_pending = tournament.settings.draw_at > scene.now
    counts = lines(
        scene.say("draw-preview", when=tournament.settings.draw_at) if is_pending else None,
        scene.say("draw-present", count=len(tournament.present)),
        scene.say("draw-missing", count=len(absent), names=names + "…" * (len(absent) > _MISSING_SHOWN))
        if absent
        else None,
    )
    more_time = [
        scene.button(scene.label("button-more-time", minutes=m), Action.MORE_TIME, m) for m in (5, 10)
    ]
    if len(tournament.present) < MIN_PLAYERS:
        return Screen(paragraphs(news, counts, scene.say("draw-too-few")), [more_time])
    planned, *others = format_options(tournament, scene.now)
    choices = [
        [
            scene.button(
                _option_label(scene, option), Action.FORMAT, option.format.groups, option.format.advance
            )
        ]
        for option in others
    ]
    text = paragraphs(
        news,
        counts,
        lines(scene.say("draw-planned"), _option_words(scene, planned)),
        lines(scene.say("draw-alternatives"), *(_option_words(scene, o) for o in others)) if others else None,
    )
    return Screen(
        text, [*choices, more_time, [scene.key("button-draw-now", Action.DRAW_NOW, style="success")]]
    )


def drawn_menu(scene: Scene) -> Screen:
    keys = [scene.key("button-start-now", Action.START_NOW), scene.key("button-redraw", Action.ASK_REDRAW)]
    return Screen(scene.say("draw-made", when=scene.tournament.settings.starts_at), [keys])


def confirm_redraw(scene: Scene, reason: str) -> Question:
    options = format_options(scene.tournament, scene.now)
    rows = [
        [Option(_option_label(scene, o), f"/{o.format.groups}/{o.format.advance}", None if i else "success")]
        for i, o in enumerate(options)
    ]
    text = lines(scene.say("redraw-confirm", reason=reason), *(_option_words(scene, o) for o in options))
    return Question(text, rows)


def opening(scene: Scene, event: Drawn) -> Markup:
    tournament = scene.tournament
    assert tournament.draw
    return paragraphs(
        lines(
            scene.say("draw-redrawn", reason=event.reason)
            if event.reason
            else scene.say("draw-opening", name=tournament.settings.name),
            scene.say(
                "draw-format",
                count=len(tournament.draw.order),
                groups=event.format.groups,
                advance=event.format.advance,
            ),
            scene.say("draw-adjusted") if event.differs_from_settings and not event.reason else None,
            scene.say("me-starts", when=max(scene.now, tournament.settings.starts_at)),
        ),
        *(_members(scene, group) for group in tournament.groups.values()),
        lines(
            scene.say("about-draw-seed", seed=tournament.seeds.draw, number=event.number),
            scene.say("draw-verify"),
        ),
    )


def _members(scene: Scene, group: Group) -> Markup:
    entries = scene.tournament.entries
    listed = (f"{scene.numbered(player, 80)} · {entries[player].faculty}" for player in group.members)
    return lines(scene.say("standings-group", group=group.name), *listed)


def _option_words(scene: Scene, option: FormatOption) -> Markup:
    fewest, most = option.group_matches
    closes = scene.tournament.settings.hall_closes
    words = scene.say(
        "draw-option",
        groups=option.format.groups,
        advance=option.format.advance,
        matches=f"{fewest}–{most}" if fewest < most else str(most),
        finish=scene.time(rounded(option.finish)),
    )
    return words + " " + scene.say("draw-option-late") if closes and option.finish > closes else words


def _option_label(scene: Scene, option: FormatOption) -> str:
    return scene.label(
        "button-format", groups=option.format.groups, finish=scene.time(rounded(option.finish))
    )
