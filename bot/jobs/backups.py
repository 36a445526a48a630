"""Sends a backup of the database to an organiser's chat."""

import asyncio
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from telegram import Bot
from telegram.constants import FileSizeLimit

from bot.sending.delivery import ApiCall, Delivery
from bot.sending.messages import send_screen
from storage.backup import back_up
from views.scene import Scene
from views.screen import Screen


async def make_backup(bot: Bot, chat_id: int, database: Path, scene: Scene) -> ApiCall:
    """Copies the database, and returns the call that sends the copy."""
    name = f"novuss-{scene.now.astimezone(scene.zone):%Y%m%d-%H%M}.db"

    def copy() -> bytes:
        with TemporaryDirectory(prefix="novuss-") as folder:
            back_up(database, Path(folder, name), scene.now)
            return Path(folder, name).read_bytes()

    return ApiCall(partial(_send, bot, chat_id, name, await asyncio.to_thread(copy), scene))


async def _send(bot: Bot, chat_id: int, name: str, content: bytes, scene: Scene) -> Delivery:
    if len(content) > FileSizeLimit.FILESIZE_UPLOAD:
        refusal = Screen(scene.html("operations-backup-too-big"))
        await send_screen(bot, chat_id, refusal, is_silent=True, topic=None)
    else:
        caption = scene.label("operations-backup-caption")
        await bot.send_document(chat_id, content, filename=name, caption=caption, disable_notification=True)
    return Delivery()
