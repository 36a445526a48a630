"""Players as staff see them. These screens hold student IDs, so they are shown in private only."""

from collections.abc import Callable, Sequence
from functools import partial

from tournament.entry import Entry, Player
from tournament.rules.attendance import has_left_early
from views import actions
from views.boards.desk import back_to_desk
from views.chat.details import details_lines, field_buttons, is_flagged
from views.export import status_of
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines, paragraphs

PAGE = 20

ActionOn = Callable[[Player], actions.Action]


def which_player(scene: Scene, entries: Sequence[Entry], action: ActionOn) -> Screen:
    keys = [
        [scene.button(scene.with_faculty(scene.numbered(e.number), e.number), action(e.number))]
        for e in entries[:PAGE]
    ]
    text = scene.html("player-which" if len(entries) <= PAGE else "player-which-of-many", count=len(entries))
    return Screen(text, [*keys, [scene.button_for("button-cancel", actions.NeverMind())]])


def card(scene: Scene, player: Player, *, for_organiser: bool, news: str | None = None) -> Screen:
    entry = scene.tournament.entry(player)
    group = scene.tournament.group_of(player)
    text = paragraphs(
        news,
        lines(
            scene.html("card-title", number=player, status=status_words(scene, entry)),
            details_lines(scene, entry.details),
            scene.html("card-unusual-id") if is_flagged(entry.details) else None,
            scene.html("stage-group", group=group.name) if group else None,
            scene.html("card-guest") if entry.telegram_id is None and not entry.is_erased else None,
        ),
    )
    offers = [
        *_card_keys(scene, entry, for_organiser),
        *([] if entry.is_erased else _fee_key(scene, entry)),
        *_striking_keys(scene, entry),
    ]
    keys = in_rows(offers, 2)
    edits = (
        field_buttons(scene, partial(actions.EditPlayer, player), for_organiser=True)
        if for_organiser and not entry.is_erased
        else []
    )
    return Screen(
        text, [*keys, edits, [scene.button_for("button-players", actions.ShowRoster()), back_to_desk(scene)]]
    )


def _card_keys(scene: Scene, entry: Entry, for_organiser: bool) -> list[Button]:
    tournament, player = scene.tournament, entry.number
    if entry.is_erased:  # still active only if a correction has reopened the tournament since
        may_leave = entry.is_active and tournament.has_calls_to_come
        return [scene.button_for("button-withdraw", actions.Withdraw(player))] if may_leave else []
    if not entry.is_active:
        return (
            [] if entry.is_disqualified else [scene.button_for("button-reinstate", actions.Reinstate(player))]
        )
    is_drawn = tournament.is_drawn(player)
    offers = (
        (
            not is_drawn and (not (entry.checked_in and entry.is_accepted) or tournament.draw),
            "button-check-in",
            actions.CheckIn,
        ),
        (entry.checked_in and not tournament.draw, "button-uncheck", actions.UndoCheckIn),
        (tournament.has_calls_to_come, "button-withdraw", actions.Withdraw),
        (entry.telegram_id is None, "button-guest-link", actions.GuestLink),
        (for_organiser and entry.is_self_attached and entry.telegram_id, "button-unlink", actions.Unlink),
        (not tournament.draw, "button-merge-with", actions.MergeWith),
        (for_organiser and not is_drawn, "button-reject", actions.Reject),
    )
    return [scene.button_for(key, action(player)) for is_offered, key, action in offers if is_offered]


def entry_key(scene: Scene, entry: Entry, action: ActionOn) -> Button:
    return scene.button(scene.numbered(entry.number), action(entry.number))


def status_words(scene: Scene, entry: Entry) -> str:
    return scene.label(f"status-{status_of(scene.tournament, entry)}")


def pager(scene: Scene, page_from: Callable[[int], actions.Action], start: int, total: int) -> list[Button]:
    earlier = [scene.button_for("button-previous", page_from(max(0, start - PAGE)))] if start else []
    return earlier + (
        [scene.button_for("button-next", page_from(start + PAGE))] if start + PAGE < total else []
    )


def footer(scene: Scene) -> list[Button]:
    return [
        scene.button_for("button-search", actions.Search()),
        scene.button_for("button-add", actions.AddPlayer()),
        back_to_desk(scene),
    ]


def _striking_keys(scene: Scene, entry: Entry) -> list[Button]:
    player, keys = entry.number, []
    if entry.is_disqualified:
        keys.append(scene.button_for("button-requalify", actions.TakeDisqualificationBack(player)))
    elif scene.tournament.is_drawn(player):
        keys.append(scene.button_for("button-disqualify", actions.Disqualify(player)))
    if entry.has_results_struck:
        keys.append(scene.button_for("button-restore-results", actions.RestoreResults(player)))
    elif has_left_early(scene.tournament, player):
        keys.append(scene.button_for("button-strike-results", actions.StrikeResults(player)))
    return keys


def _fee_key(scene: Scene, entry: Entry) -> list[Button]:
    key = "button-not-paid" if entry.paid else "button-paid"
    is_offered = entry.paid or (scene.tournament.settings.fee and entry.is_active)
    return [scene.button_for(key, actions.MarkPaid(entry.number, not entry.paid))] if is_offered else []
