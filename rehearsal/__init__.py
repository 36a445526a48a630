"""A local Telegram and made-up people to try the bot on."""
