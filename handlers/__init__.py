"""What a person says becomes one action, on the one write path.

`routes` lists every command, button and question with who may use it; `router` leads an update there.
A handler is a plain function of a `Turn`. It is not async, so it cannot wait for Telegram.
"""
