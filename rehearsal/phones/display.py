"""All that the page shows, as JSON."""

from datetime import datetime, tzinfo

from rehearsal.evening import NO_NAME
from rehearsal.phones import guidance
from rehearsal.phones.director import Director
from rehearsal.phones.guidance import Advice
from rehearsal.phones.phone import Phone, Seat
from rehearsal.phones.situation import Phase, Situation
from rehearsal.telegram import ChatMessage, File
from rehearsal.telegram.wire import Json

_PHASES = {
    None: "No tournament yet",
    Phase.APPLICATIONS: "Applications are open",
    Phase.CLOSED: "Applications have closed",
    Phase.CHECK_IN: "Check-in",
    Phase.DRAWN: "The draw is made",
    Phase.PLAYING: "{done} of {total} matches done",
    Phase.FINISHED: "Finished",
    Phase.CANCELLED: "Cancelled",
}


def display(director: Director) -> Json:
    situation = director.situation()
    now = director.now.astimezone(situation.zone)
    return {
        "event": situation.plan.name if situation.plan else NO_NAME,
        "phase": _PHASES[situation.phase].format(done=situation.matches_done, total=situation.matches_in_all),
        "entrant": situation.entrant,
        "day": _day(now),
        "time": f"{now:%H:%M}",
        "advice": _advice(director, situation)._asdict(),
        "controls": _controls(director, situation),
        "language": director.phones[Seat.STUDENT].user.language,
        "botUrl": f"https://t.me/{director.telegram.username}",
        "phones": {seat: _phone(seat, phone, situation) for seat, phone in director.phones.items()},
    }


def _advice(director: Director, situation: Situation) -> Advice:
    if director.has_failed:
        return guidance.FAILED
    if not director.is_ready:
        return guidance.OPENING
    if director.is_stuck:
        return guidance.STUCK
    if director.is_playing_on:
        return guidance.PLAYING_ON if situation.has_group_chat else guidance.PLAYING_ON_WITHOUT_GROUP
    return guidance.advise(situation, director.now)


def _controls(director: Director, situation: Situation) -> Json:
    step = situation.next_step(director.now)
    is_free = director.is_ready and not director.is_playing_on and not situation.is_over
    has_matches = situation.phase is Phase.PLAYING and (situation.matches_running or not situation.is_paused)
    allowed = {"step": step, "match": has_matches, "wait": True, "play": step or has_matches}
    return {
        "enabled": [name for name, is_allowed in allowed.items() if is_free and is_allowed],
        "nextStep": step.name if step else None,
        "isPlayingOn": director.is_playing_on,
    }


def _phone(seat: Seat, phone: Phone, situation: Situation) -> Json:
    is_at_the_door = seat is Seat.STUDENT and situation.phase is Phase.CHECK_IN
    return {
        "title": "Novuss bot" if phone.is_private else phone.chat.title,
        "messages": [_message(seat, message, situation.zone) for message in phone.chat.messages],
        "pinned": [
            {"id": message.id, "text": message.text.partition("\n")[0]} for message in phone.chat.pinned
        ],
        "keyboard": phone.chat.keyboard,
        "commands": [command._asdict() for command in phone.user.commands] if phone.is_private else [],
        "qrCode": situation.plan.check_in_link if situation.plan and is_at_the_door else None,
    }


def _message(seat: Seat, message: ChatMessage, zone: tzinfo) -> Json:
    at = message.at.astimezone(zone)
    return {
        "id": message.id,
        "isOwn": not message.from_bot,
        "html": message.html,
        "day": _day(at),
        "time": f"{at:%H:%M}",
        "isEdited": message.edits > 0,
        "hasSound": message.from_bot and not message.silent,
        "rows": [[button.to_json() for button in row] for row in message.rows],
        "file": _file(f"files/{seat}/{message.id}", message.file) if message.file else None,
    }


def _file(path: str, file: File) -> Json:
    # The id is there because an edit can put another picture in the same message.
    return {
        "url": f"{path}?{file.id}",
        "name": file.name,
        "bytes": len(file.content),
        "isPhoto": file.is_photo,
    }


def _day(moment: datetime) -> str:
    return f"{moment:%a} {moment.day} {moment:%b}"
