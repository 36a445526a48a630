"""What a person says becomes one action, on the one write path.

`features` lists the features, `chat/` leads an update to one of them, and `app/` commits what it changed.
A handler is a plain function of a `Turn`. It is not async, so it cannot wait for Telegram.
"""
