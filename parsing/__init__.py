"""Reads what people write: sign-up sheets, dates, faculties and time zones. No database, no Telegram."""
