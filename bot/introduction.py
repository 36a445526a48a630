"""The first transaction after contact with Telegram, before anything is sent or handled."""

from dataclasses import replace

from telegram import Bot

from handlers.core import invitations, starting
from handlers.core.jobs import SetMenu
from handlers.core.write_path import WritePath
from storage.backup import restored_from
from storage.outbox import Priority, load_outbox
from storage.snapshot import Role
from views.language import LANGUAGES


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
        for language in LANGUAGES:
            work.queue(None, SetMenu(language), Priority.BOARD, key=f"menu:{language}")
        for person in work.snapshot.staff():
            invitations.refresh_menu(work, person.telegram_id)  # a new release may have new commands
        return None if work.snapshot.staff(Role.ORGANISER) else invitations.issue(work, None, Role.ORGANISER)
