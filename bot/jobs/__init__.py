"""What each kind of outbox row does: its call to Telegram, or its slow work."""
