"""Drains the outbox: `sender` picks the next row, `errands` makes its call, `failures` reads a refusal."""
