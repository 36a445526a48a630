"""The list of regulars, a regular's card, and what is asked before a merger or an erasure."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from handlers.draw.buttons import ShowDraw
from handlers.regulars import buttons
from handlers.regulars.buttons import ListRegulars, Purpose
from tournament.club import regulars
from tournament.club.regular import Regular
from tournament.club.state import ClubReason
from tournament.entry import Entry
from tournament.refusal import Refusal
from tournament.rules.attendance import check_may_add, place_for_latecomer
from views import actions
from views.boards.desk import back_to_desk
from views.chat.details import details_lines
from views.chat.regulars import page_of, reference_to
from views.preview import Preview, yes_or_no
from views.scene import SHORT_NAME, Scene
from views.screen import Button, Screen, in_rows, lines, paragraphs

_HERE, _EXPECTED, _PAID, _REMOVED = "✅", "⏳", "💶", "✖️"


def regulars_list(scene: Scene, purpose: Purpose, at: int | Regular, *, may_draw: bool) -> Screen:
    """Shows the page with this number or this regular, for the purpose if the tournament allows it."""
    club, tournament = scene.club, scene.tournament
    if not (club.known or tournament.settings.keeps_regulars):
        raise Refusal(ClubReason.NO_REGULARS)
    purposes = _purposes(scene)
    purpose = purpose if purpose in purposes else Purpose.EDITING
    entries = regulars.entries_by_regular(club, tournament)
    page = page_of(club.known if purpose is Purpose.EDITING else club.listed, at)
    names = (_name_key(scene, purpose, regular, entries.get(regular.id)) for regular in page.regulars)
    others = [
        scene.button_for(f"button-regulars-{other}", ListRegulars(other))
        for other in purposes
        if other is not purpose and club.known
    ]
    return Screen(
        paragraphs(_heading(scene, purpose), _namesakes_hint(scene, page.regulars)),
        [
            _last_time_key(scene) if purpose is Purpose.ARRIVALS else [],
            *in_rows(names, 2),
            page.pager(scene, partial(ListRegulars, purpose)),
            others,
            _next_steps(scene, may_draw) if purpose is not Purpose.EDITING else [],
            [back_to_desk(scene)],
        ],
    )


def _purposes(scene: Scene) -> list[Purpose]:
    tournament = scene.tournament
    is_kept = tournament.settings.keeps_regulars and not tournament.progress.is_cancelled
    is_possible = {
        Purpose.ARRIVALS: is_kept and not tournament.is_over,
        Purpose.FEE: is_kept and bool(tournament.settings.fee),
        Purpose.EDITING: True,
    }
    return [purpose for purpose in Purpose if is_possible[purpose]]


def _namesakes_hint(scene: Scene, shown: Sequence[Regular]) -> Markup | None:
    """Asks for a new name, as the club's numbers for namesakes are easily taken for a tournament's."""
    name = next((regular.name for regular in shown if regular.name in scene.club.shared_names), None)
    return scene.html("regulars-namesakes", name=name) if name else None


def _heading(scene: Scene, purpose: Purpose) -> Markup:
    tournament = scene.tournament
    if not scene.club.known:
        return scene.html("regulars-none")
    if purpose is Purpose.EDITING:
        has_removed = len(scene.club.listed) < len(scene.club.known)
        return lines(
            scene.html("regulars-editing", count=len(scene.club.listed)),
            scene.html("regulars-key-removed", mark=_REMOVED) if has_removed else None,
        )
    here = [entry for entry in tournament.entries.values() if regulars.is_here(tournament, entry)]
    expected, waiting = len(tournament.missing), len(tournament.waiting_list)
    paid = sum(bool(entry.paid) for entry in tournament.entries.values())
    owing = sum(not entry.paid for entry in here)
    if purpose is Purpose.FEE:
        title = scene.html("regulars-fee", fee=tournament.settings.fee)
    elif tournament.draw:
        title = scene.html("regulars-arrivals-late")
    elif tournament.settings.check_in_opens:
        title = scene.html("regulars-arrivals")
    else:
        title = scene.html("regulars-arrivals-no-check-in", mark=_HERE)
    check_in = "yes" if tournament.settings.check_in_opens else "no"
    return lines(
        title,
        scene.html("regulars-key-here", mark=_HERE, count=len(here), check_in=check_in),
        scene.html("regulars-key-expected", mark=_EXPECTED, count=expected) if expected else None,
        scene.html("regulars-key-waiting", mark=_EXPECTED, count=waiting) if waiting else None,
        scene.html("regulars-key-paid", mark=_PAID, count=paid, owing=owing, check_in=check_in)
        if tournament.settings.fee
        else None,
    )


def _name_key(scene: Scene, purpose: Purpose, regular: Regular, entry: Entry | None) -> Button:
    who, name = reference_to(regular), scene.regular_name(regular.id, SHORT_NAME)
    if purpose is Purpose.EDITING:
        return scene.button(name if regular.is_listed else f"{_REMOVED} {name}", buttons.ShowRegular(who))
    is_here = regulars.is_here(scene.tournament, entry)
    has_paid = bool(entry and entry.paid and scene.tournament.settings.fee)
    marks = (_HERE if is_here else _EXPECTED if entry and entry.is_active else "") + _PAID * has_paid
    action: actions.Action = buttons.TakeOutRegular(who) if is_here else buttons.EnterRegular(who)
    if purpose is Purpose.FEE:
        action = buttons.MarkRegularPaid(who, not has_paid)
    return scene.button(f"{marks} {name}".strip(), action)


def _last_time_key(scene: Scene) -> list[Button]:
    expected = [] if scene.tournament.draw else regulars.expected_again(scene.club, scene.tournament)
    label = scene.label("button-last-time", count=len(expected))
    return [scene.button(label, buttons.EnterLastTime())] if expected else []


def _next_steps(scene: Scene, may_draw: bool) -> list[Button]:
    if scene.tournament.is_over:
        return []
    add = [scene.button_for("button-new-player", actions.AddPlayer())]
    is_drawn = scene.tournament.draw is not None
    return add + ([scene.button_for("button-to-draw", ShowDraw())] if may_draw and not is_drawn else [])


def confirm_joining(scene: Scene, regular: Regular, tap: buttons.JoinRegularLate) -> Preview:
    check_may_add(scene.tournament)
    name = scene.regular_name(regular.id)
    text = scene.html("join-confirm", player=name, group=place_for_latecomer(scene.tournament))
    back = scene.button_for("button-cancel", ListRegulars(Purpose.FEE if tap.has_paid else Purpose.ARRIVALS))
    return yes_or_no(text, scene.button_for("button-join", tap, "success"), back)


def card(scene: Scene, regular: Regular, news: Markup | None, *, may_erase: bool) -> Screen:
    who = reference_to(regular)
    former = ", ".join(map(scene.as_text, regular.former_names))
    facts = lines(
        details_lines(scene, regular.details),
        scene.html("regular-former-names", names=former) if former else None,
        _record(scene, regular),
        None if regular.is_listed else scene.html("regular-is-removed"),
    )
    listing = "button-remove-regular" if regular.is_listed else "button-restore-regular"
    keys = [
        scene.button_for("button-rename-regular", buttons.RenameRegular(who)),
        scene.button_for("button-merge-with", buttons.MergeRegularWith(who)),
        scene.button_for(listing, buttons.KeepOnList(who, not regular.is_listed)),
        *([scene.button_for("button-erase-regular", buttons.EraseRegular(who))] if may_erase else []),
    ]
    back = ListRegulars(Purpose.EDITING, page_of(scene.club.known, regular).number)
    return Screen(paragraphs(news, facts), [*in_rows(keys, 2), [scene.button_for("button-back", back)]])


def _record(scene: Scene, regular: Regular) -> str:
    played = sum(stage.placing_of(regular.id) is not None for stage in scene.club.stages.values())
    return scene.label("regular-record", count=played, account="yes" if regular.telegram_id else "no")


def merge_candidates(scene: Scene, regular: Regular, page_number: int) -> Screen:
    who, page = reference_to(regular), page_of(regulars.merge_candidates(scene.club, regular), page_number)
    keys = (
        scene.button(
            scene.regular_name(other.id, SHORT_NAME), buttons.MergeRegulars(reference_to(other), who)
        )
        for other in page.regulars
    )
    return Screen(
        scene.html("regular-same-as" if page.regulars else "regular-same-as-nobody", regular=regular.id),
        [
            *in_rows(keys, 2),
            page.pager(scene, partial(buttons.MergeRegularWith, who)),
            [scene.button_for("button-back", buttons.ShowRegular(who))],
        ],
    )


def confirm_merging(scene: Scene, kept: Regular, given_up: Regular) -> Preview:
    """Offers each of the two names to keep. Both buttons confirm it, so the text is the same for both."""
    pair = sorted((kept, given_up), key=lambda regular: regular.id)
    text = lines(
        scene.html("regular-merge-confirm"),
        *(f"• {scene.regular_name(regular.id)}. {_record(scene, regular)}" for regular in pair),
        scene.html("regular-merge-accounts", regular=pair[1].id)
        if all(r.telegram_id for r in pair)
        else None,
    )
    choices = [
        scene.button(
            scene.label("button-merge-as", regular=one.id),
            buttons.MergeRegulars(reference_to(one), reference_to(other)),
        )
        for one, other in (pair, pair[::-1])
    ]
    back = scene.button_for("button-cancel", buttons.ShowRegular(reference_to(given_up)))
    return Preview(text, [*in_rows(choices, 1), [back]])


def confirm_erasure(scene: Scene, regular: Regular) -> Preview:
    who = reference_to(regular)
    erase = scene.button_for("button-erase-regular-confirm", buttons.EraseRegular(who), "danger")
    back = scene.button_for("button-cancel", buttons.ShowRegular(who))
    return yes_or_no(scene.html("regular-erase-confirm", regular=regular.id), erase, back)


def erased(scene: Scene) -> Screen:
    remaining = regulars_list(scene, Purpose.EDITING, 0, may_draw=False) if scene.club.known else Screen("")
    return replace(remaining, text=paragraphs(scene.html("regular-erased"), remaining.text))
