"""What to try next. The page makes a /command in it tappable, for the phone that it names."""

from datetime import datetime
from typing import NamedTuple

from rehearsal.phones.phone import Seat
from rehearsal.phones.situation import Phase, Situation


class Advice(NamedTuple):
    text: str
    seat: Seat | None = None


OPENING = Advice("Made-up players are applying…")
PLAYING_ON = Advice("The evening plays itself: watch the group's boards, or the foyer screen.", Seat.GROUP)
PLAYING_ON_WITHOUT_GROUP = Advice("The evening plays itself: watch the foyer screen.")
STUCK = Advice(
    "No match could be played. Is a table open (/table), and are the made-up referees on the /staff?",
    Seat.ORGANISER,
)
FAILED = Advice("The made-up people could not go on. The terminal says why.")


def advise(situation: Situation, now: datetime) -> Advice:
    if situation.is_trial:
        return Advice("This is the bot's own trial: do as its messages say.", Seat.ORGANISER)
    match situation.phase:
        case None:
            return Advice(
                "There is no tournament yet. Make one with /new, and made-up people will apply.",
                Seat.ORGANISER,
            )
        case Phase.APPLICATIONS if not situation.has_group_chat:
            return Advice("Give the bot a group for its boards: send /here in the group chat.", Seat.GROUP)
        case Phase.CANCELLED:
            return Advice("The tournament is cancelled. Make another with /new.", Seat.ORGANISER)
        case Phase.FINISHED if situation.has_season:
            return Advice(
                "The stage is over. As the organiser, see the /season and get the /diplomas.", Seat.ORGANISER
            )
        case Phase.FINISHED:
            return Advice(
                "The tournament is over. As the organiser, get the /diplomas and /export the protocol.",
                Seat.ORGANISER,
            )
        case Phase.PLAYING:
            return _during_play(situation)
        case Phase.DRAWN:
            return _after_draw(situation)
        case _:
            return _before_draw(situation, now)


def _before_draw(situation: Situation, now: datetime) -> Advice:
    assert situation.plan
    own, step, entrant = situation.own_entry, situation.next_step(now), situation.entrant
    if step is None:
        return Advice("Too few players came for the draw. /add some, then open /draw.", Seat.ORGANISER)
    if own is None and now < situation.plan.applications_close:
        return Advice(f"Start as the {entrant}: /apply, and fill in the short form.", Seat.STUDENT)
    if situation.phase is Phase.CHECK_IN and own and own.is_missing:
        how = (
            "scan the QR code at the desk"
            if situation.plan.check_in_link
            else "tap the big key at the bottom"
        )
        return Advice(f"Check-in is open. As the {entrant}, {how}.", Seat.STUDENT)
    if step.at == situation.plan.draw_at:
        return Advice("The organiser may pick a format (/draw). Then skip to the draw.", Seat.ORGANISER)
    if situation.phase is Phase.CHECK_IN:
        return Advice("The referee sees who is missing with /checkin. Then skip ahead.", Seat.REFEREE)
    if own is None:
        return Advice("Applications have closed, but a referee can still /add a guest.", Seat.REFEREE)
    if not own.has_place:
        return Advice(
            "You have no place just now. The organiser can allow more in /settings.", Seat.ORGANISER
        )
    if situation.phase is Phase.CLOSED:
        return Advice("The field is set: see the /players, then skip to the evening itself.", Seat.STUDENT)
    if situation.has_season:
        return Advice(
            "You are in. Enter the /regulars who have no Telegram, and see the /season.", Seat.ORGANISER
        )
    return Advice("You are in. Look at the organiser's /settings, or skip ahead in time.", Seat.ORGANISER)


def _after_draw(situation: Situation) -> Advice:
    own = situation.own_entry
    if own and own.is_missing:
        return Advice(
            f"The {situation.entrant} missed the draw. The referee may still let them in: /checkin.",
            Seat.REFEREE,
        )
    if own and own.has_place:
        return Advice(
            f"The {situation.entrant} is in the draw: see /me. Then skip to the first calls.", Seat.STUDENT
        )
    return Advice("The draw is made. Skip to the first calls.", Seat.GROUP)


def _during_play(situation: Situation) -> Advice:
    own = situation.own_entry
    if situation.is_paused:
        return Advice("Play is paused, so nobody is called. The referee can /resume it.", Seat.REFEREE)
    if own and own.table:
        return Advice(
            f"The {situation.entrant} is called to Table {own.table}."
            " As the referee, enter that /result in two taps.",
            Seat.REFEREE,
        )
    if not situation.has_entered_result:
        count = "the score" if situation.counts_sets else "the discs left"
        return Advice(f"As the referee, enter a /result: tap the winner, then {count}.", Seat.REFEREE)
    return Advice(
        "The bot calls the next pairs by itself. Try the referee's /desk, or play on to the end.",
        Seat.REFEREE,
    )
