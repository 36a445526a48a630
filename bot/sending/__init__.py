"""Drains the outbox: `sender` picks the next row, `job_runner` makes its call, `failures` reads a refusal."""
