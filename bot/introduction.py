"""The first transaction after contact with Telegram, before anything is sent or handled."""

from dataclasses import replace

from telegram import Bot

from handlers.core import invitations, starting
from handlers.core.write_path import WritePath
from storage.backup import restored_from
from storage.outbox import load_outbox
from storage.snapshot import Role


async def introduce(path: WritePath, bot: Bot, organisers: tuple[int, ...]) -> str | None:
    """Returns the first organiser's invitation, if there is no organiser yet."""
    async with path.store.reading() as connection:
        backup_made_at, waiting = await restored_from(connection), await load_outbox(connection)
    async with path.change() as work:
        for telegram_id in organisers:
            invitations.grant(work, telegram_id, Role.ORGANISER)
        if starting.is_another_bot(work.snapshot.deployment, bot.id, bot.username):
            starting.take_over(work, waiting)
        work.update(deployment=replace(work.snapshot.deployment, bot_id=bot.id, bot_username=bot.username))
        starting.check_boards(work)
        if backup_made_at:
            starting.note_restore(work, backup_made_at)
        invitations.refresh_all_menus(work)  # a new release may have new commands
        return None if work.snapshot.staff(Role.ORGANISER) else invitations.issue(work, None, Role.ORGANISER)
