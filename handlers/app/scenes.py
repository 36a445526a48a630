"""What a view is given for one chat."""

from datetime import datetime

from storage.snapshot import Snapshot
from tournament.match import PersonId
from tournament.settings import Language
from views.language import LANGUAGES, words_in
from views.scene import Scene


def language_of(snapshot: Snapshot, chat_id: int | None) -> Language:
    """Picks a chat's language: a person's own in their private chat, and the tournament's anywhere else."""
    person = snapshot.people.get(chat_id or 0)
    if person and person.language:
        return person.language
    return snapshot.tournament.settings.language if snapshot.tournament else LANGUAGES[0]


def scene_for(snapshot: Snapshot, chat_id: int | None, now: datetime) -> Scene:
    def staff_name(person_id: PersonId) -> str | None:
        person = snapshot.person_numbered(person_id)
        entry = (
            snapshot.tournament.entry_of_account(person.telegram_id)
            if person and snapshot.tournament
            else None
        )
        return (person and person.name) or (entry.name if entry else None)

    words = words_in(language_of(snapshot, chat_id))
    return Scene(
        snapshot.tournament, words, now, snapshot.deployment.bot_username, staff_name, club=snapshot.club
    )
