"""Drains the outbox: `sender` picks the next row, `runner` makes its call, `failures` reads a refusal."""
