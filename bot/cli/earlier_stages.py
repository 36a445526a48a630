"""Gives a rehearsed season a past, so that the regulars, the table and seeding can be tried."""

import random
from collections.abc import Sequence
from datetime import timedelta

from handlers.app.transaction import Transaction
from rehearsal.people import is_category_of, made_up_names
from tournament.club.amending import PaperPlace, add_from_paper
from tournament.details import Details

_STAGES = 2
_WITHOUT_TELEGRAM = 4  # they do not apply, and so are left for the visitor to enter
_TURNOUT = 0.85
_LUCK = 0.25  # how far a day's form moves a player, as a share of the field
_MONTH = timedelta(days=30)


def add_earlier_stages(transaction: Transaction, applicants: Sequence[str], seed: int) -> None:
    """Adds made-up stages with most of the coming applicants in them. Without a season, it does nothing."""
    tournament, rng = transaction.tournament, random.Random(f"stages {seed}")
    settings, club = tournament.settings, transaction.snapshot.club
    if settings.season is None:
        return
    others = [n for n in made_up_names(len(applicants) + _WITHOUT_TELEGRAM, rng) if n not in applicants]
    names = [*applicants, *others[:_WITHOUT_TELEGRAM]]
    strength = {name: rng.random() for name in names}
    for number in range(1, _STAGES + 1):
        came = rng.sample(names, round(_TURNOUT * len(names)))
        came.sort(key=lambda name: rng.gauss(strength[name], _LUCK))
        places = [
            PaperPlace(place, Details(name, category=_category(name, settings.categories)))
            for place, name in enumerate(came, start=1)
        ]
        day = (settings.starts_at - (_STAGES + 1 - number) * _MONTH).date()
        club = add_from_paper(club, tournament, settings.season, f"Made-up stage {number}", places, day).club
    transaction.update(club=club)


def _category(name: str, categories: Sequence[str]) -> str:
    return next((category for category in categories if is_category_of(name, category)), "")
