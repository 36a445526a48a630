"""Amending a place in an earlier stage. The tournament's own results and documents stay as they were."""

from markupsafe import Markup

from handlers.chat.dialogues import Answers, Ask, Reply
from handlers.chat.routes import ORGANISER, answer_to, button
from handlers.chat.turn import Turn
from handlers.season.buttons import AmendPlace
from handlers.season.stages import stage_screen
from parsing.sheets.places import read_place
from tournament.club import amending
from tournament.club.events import PlaceAmended
from tournament.club.history import ClubStage
from tournament.club.regular import Regular
from tournament.club.state import Club
from views.chat.regulars import regular_meant
from views.question import BACK, NONE, YES, Option, Question
from views.scene import Scene
from views.screen import lines, paragraphs
from views.season import stage_words

_OTHERS_MOVE, _ALONE = "/others-move", "/alone"
_MOVES_SHOWN = 12


def begin(turn: Turn, tap: AmendPlace) -> None:
    _ask_place(turn, {"stage": tap.stage, "who": tap.who})


def answer(turn: Turn, reply: Reply) -> None:
    subject = {key: reply.answers[key] for key in ("stage", "who")}
    if reply.text == BACK:
        _ask_place(turn, subject)
    elif "place" in reply.answers:
        _amend(turn, reply.answers, others_move=reply.text == _OTHERS_MOVE)
    elif (place := read_place(reply.text)) or reply.text == NONE:
        _amend(turn, subject | {"place": place}, others_move=False)
    else:
        _ask_place(turn, subject, turn.scene.html("amend-hint"))


def _subject(turn: Turn, answers: Answers) -> tuple[ClubStage, Regular]:
    club = turn.scene.club
    stage = club.stage(answers["stage"])
    amending.check_is_put_away(stage, turn.scene.current)
    return stage, regular_meant(club, answers["who"])


def _ask_place(turn: Turn, answers: Answers, hint: Markup | None = None) -> None:
    scene, (stage, regular) = turn.scene, _subject(turn, answers)
    old = _place_of(stage, regular)
    text = scene.html("amend-ask", regular=regular.id, stage=stage_words(scene, stage), old=old)
    options = [[Option(scene.label("button-no-place"), NONE)]] if old else []
    turn.ask(Ask.AMEND_PLACE, Question(paragraphs(hint, text), options), answers)


def _amend(turn: Turn, answers: Answers, *, others_move: bool) -> None:
    scene, (stage, regular), place = turn.scene, _subject(turn, answers), answers["place"]
    old = _place_of(stage, regular)
    if place == old:
        turn.show(stage_screen(scene, stage, regular, scene.html("amend-same")))
        return
    with_room = amending.amend(scene.club, stage, regular, place, others_move=True)
    moves = _moves(scene, stage, with_room, regular)
    if not turn.agrees(Ask.AMEND_PLACE, _confirmation(scene, stage, regular, place, moves), answers):
        return
    club = amending.amend(scene.club, stage, regular, place, others_move=others_move)
    turn.transaction.update(club=club)
    event = PlaceAmended(stage.title, regular.id, old, place or 0, len(moves) if others_move else 0)
    turn.transaction.record(event, actor=turn.me.id)
    turn.show(stage_screen(turn.scene, club.stages[stage.id], regular, scene.html("amend-done")))


def _confirmation(
    scene: Scene, stage: ClubStage, regular: Regular, place: int | None, moves: list[str]
) -> Question:
    change = scene.html(
        "amend-confirm",
        regular=regular.id,
        stage=stage_words(scene, stage),
        old=_place_of(stage, regular) or "–",
        new=place or "–",
    )
    if not moves:
        return Question(change, [[Option(scene.label("button-go-ahead"), YES, "success")]], can_go_back=True)
    others = lines(scene.html("amend-others"), *moves[:_MOVES_SHOWN], "…" * (len(moves) > _MOVES_SHOWN))
    options = [
        [Option(scene.label("button-amend-all"), _OTHERS_MOVE)],
        [Option(scene.label("button-amend-one"), _ALONE)],
    ]
    return Question(paragraphs(change, others), options, can_go_back=True)


def _moves(scene: Scene, stage: ClubStage, amended: Club, regular: Regular) -> list[str]:
    """Words each other player's change of place, if they make room."""
    before = {placing.regular: placing.place for placing in stage.placings}
    return [
        f"• {scene.regular_name(p.regular)}: {before[p.regular]} → {p.place}"
        for p in amended.stages[stage.id].placings
        if p.regular != regular.id and p.place != before[p.regular]
    ]


def _place_of(stage: ClubStage, regular: Regular) -> int:
    """Gives 0 for no place."""
    placing = stage.placing_of(regular.id)
    return placing.place if placing else 0


ROUTES = [button(AmendPlace, ORGANISER, begin), answer_to(Ask.AMEND_PLACE, ORGANISER, answer)]
