"""The control page: the organiser's way to start, check and stop the bot on their own computer.

`server` takes the page's requests past the `guard` to the `session`, which runs the bot.
"""
