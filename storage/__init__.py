"""SQLite: migrations, the unit of work, and what it reads and writes."""
