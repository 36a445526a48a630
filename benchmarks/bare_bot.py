"""The least that a bot on this stack can do: one row committed for each update, and no reply."""

import asyncio
import os

import aiosqlite
from telegram import Update
from telegram.ext import Application, ContextTypes, TypeHandler

from bot.telegram_api.connection import connect


async def main() -> None:
    bot = connect(os.environ["NOVUSS_TOKEN"], os.environ["NOVUSS_API_URL"])
    application = Application.builder().bot(bot).updater(None).job_queue(None).build()
    async with aiosqlite.connect("bare.db") as connection, application:
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE said (id PRIMARY KEY, text)"
        )

        async def store(update: Update, _context: ContextTypes.DEFAULT_TYPE) -> None:
            assert update.message
            await connection.execute(
                "INSERT INTO said VALUES (?, ?)", (update.update_id, update.message.text)
            )
            await connection.commit()

        application.add_handler(TypeHandler(Update, store))
        offset = None
        while True:
            for update in await bot.get_updates(offset, timeout=10):
                await application.process_update(update)
                offset = update.update_id + 1


if __name__ == "__main__":
    asyncio.run(main())
