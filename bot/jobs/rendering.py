"""What the child process does for a document. It imports nothing of Telegram, to start quickly."""

from datetime import datetime

from handlers.app.jobs import SendDocument
from handlers.app.scenes import scene_for
from storage.snapshot import Snapshot
from tournament.refusal import Refusal
from views.documents import Document, render, render_season


def render_document(job: SendDocument, snapshot: Snapshot, now: datetime) -> Document | Refusal:
    """Makes the document in the tournament's language, whoever asks: it is passed on and pinned up."""
    scene = scene_for(snapshot, None, now)
    try:
        if job.season_stage:
            return render_season(job.document, scene, job.season_stage)
        return render(job.document, scene, job.only)
    except Refusal as refusal:
        return refusal
