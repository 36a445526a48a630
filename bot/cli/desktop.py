"""Opens a page for the person who sits at this computer."""

import os
import sys
import threading
import webbrowser


def open_in_browser(url: str, *, patience: float = 0) -> None:
    """Opens the page if there is a desktop, since `webbrowser` would else start a text browser."""
    has_screen = sys.platform in ("win32", "darwin") or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY")))
    if os.getenv("BROWSER") or (has_screen and "SSH_CONNECTION" not in os.environ):
        opening = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
        opening.start()
        opening.join(patience)  # some browsers do not return until they are closed
