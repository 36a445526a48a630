"""What the child process does for a document. It imports nothing of Telegram, to start quickly."""

from datetime import datetime

from handlers.app.scenes import scene_for
from storage.snapshot import Snapshot
from tournament.entry import Player
from tournament.refusal import Refusal
from views.documents import Document, DocumentKind, render


def render_document(
    kind: DocumentKind, snapshot: Snapshot, reader: int | None, now: datetime, only: Player | None
) -> Document | Refusal:
    """Makes the document in the reader's language, or with no reader in the tournament's."""
    try:
        return render(kind, scene_for(snapshot, reader, now), only)
    except Refusal as refusal:
        return refusal
