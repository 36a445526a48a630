"""The messages that the bot keeps current by editing. Commands show the same texts."""
