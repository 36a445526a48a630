"""Fetches updates from Telegram, stores them, and has them handled along with the timers that are due."""
