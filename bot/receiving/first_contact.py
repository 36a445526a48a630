"""The first transaction after contact with Telegram, before anything is sent or handled."""

from dataclasses import replace

from telegram import Bot

from handlers.app import invitations, starting
from handlers.app.write_path import WritePath
from storage.backup import restored_from
from storage.outbox import load_outbox
from storage.snapshot import Role


async def introduce(writer: WritePath, bot: Bot, organisers: tuple[int, ...]) -> str | None:
    """Grants the configured roles, and catches up with a new token or a restored backup.

    Returns an invitation for the first organiser, if there is none yet.
    """
    async with writer.store.reading() as connection:
        backup_made_at, waiting = await restored_from(connection), await load_outbox(connection)
    async with writer.change() as transaction:
        for telegram_id in organisers:
            invitations.grant(transaction, telegram_id, Role.ORGANISER)
        if starting.is_another_bot(transaction.snapshot.deployment, bot.id, bot.username):
            starting.take_over(transaction, waiting)
        transaction.update(
            deployment=replace(transaction.snapshot.deployment, bot_id=bot.id, bot_username=bot.username)
        )
        starting.check_boards(transaction, is_restored=backup_made_at is not None)
        if backup_made_at:
            starting.note_restore(transaction, backup_made_at)
        invitations.refresh_all_menus(transaction)  # a new release may have new commands
        return (
            None
            if transaction.snapshot.staff(Role.ORGANISER)
            else invitations.issue(transaction, None, Role.ORGANISER)
        )
