"""The rehearsal in a browser: four phones on the local Telegram, and controls for the evening around them.

`server` takes the page's requests to a `phone` or to the `director`, and streams the `display` back.
"""

from rehearsal.phones.director import Director
from rehearsal.phones.phone import OWN_STUDENT_ID
from rehearsal.phones.server import Server
from rehearsal.phones.situation import OwnEntry, Phase, Situation

__all__ = ["OWN_STUDENT_ID", "Director", "OwnEntry", "Phase", "Server", "Situation"]
