"""Making a tournament with /new, and changing it with /settings. Both ask for settings in the same way."""
