"""The entry fee, as its player sees it."""

from markupsafe import Markup

from tournament.entry import Entry
from views.scene import Scene


def fee_line(scene: Scene, entry: Entry) -> Markup | None:
    """Tells a player the fee, and whether the staff have marked it as paid."""
    amount = scene.tournament.settings.fee
    if amount is None or not entry.is_active:
        return None
    return scene.html("me-fee", fee=amount, paid="yes" if entry.paid else "no")
