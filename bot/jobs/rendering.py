"""What the child process does for a document. It imports nothing of Telegram, to start quickly."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from handlers.app.jobs import SendDocument
from handlers.app.scenes import scene_for
from storage.snapshot_rows import read_snapshot
from tournament.entry import Player
from tournament.refusal import Refusal
from views.documents import Document, render, render_season, unprintable


def render_document(job: SendDocument, database: Path, now: datetime) -> Document | Refusal | None:
    """Makes the document in the tournament's language, whoever asks: it is passed on and pinned up.

    The child reads the database itself, since packing up a large tournament would cost the bot 15 MB.
    Returns None if the tournament is gone, as a trial is once it has ended.
    """
    scene = scene_for(asyncio.run(read_snapshot(database, job.tournament_id)), None, now)
    if scene.current is None:
        return None
    try:
        if job.season_stage:
            return render_season(job.document, scene, job.season_stage)
        return render(job.document, scene, job.only)
    except Refusal as refusal:
        return refusal


def unprintable_in(names: Mapping[Player, str]) -> dict[Player, str]:
    return {player: unprintable(name) for player, name in names.items()}
