"""Drains the outbox: `sender` picks the next row, `bot.jobs` makes its call, `failures` reads a refusal."""
