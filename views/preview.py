"""What a person sees before they confirm."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from tournament.seeds import digest
from views.button_data import with_token
from views.screen import Button, Screen, paragraphs


@dataclass(frozen=True, slots=True)
class Preview:
    """A screen whose confirming buttons work once, and only while what it says is still so."""

    text: str
    buttons: Sequence[Sequence[Button]]
    yes: Button | None = None  # the one that a typed "yes" presses
    lead: Markup | None = None  # why the question comes up, which is no part of what is confirmed
    rests_on: Sequence[str] | None = None  # what must stay the same, where that is not just the text

    @property
    def digests(self) -> frozenset[str]:
        facts = [self.text] if self.rests_on is None else self.rests_on
        return frozenset(digest(str(fact))[:16] for fact in facts)

    def with_lead(self, lead: Markup | None) -> "Preview":
        return replace(self, lead=paragraphs(lead, self.lead))

    def by_button_only(self) -> "Preview":
        """Stops a typed "yes" from confirming it, as that could be meant for another question."""
        return replace(self, yes=None)

    def screen(self, token: str) -> Screen:
        """Puts the token on every button, so that going back spends it too."""
        rows = [[_with_token(button, token) for button in row] for row in self.buttons]
        return Screen(paragraphs(self.lead, self.text), rows)


def yes_or_no(text: str, yes: Button, no: Button, rests_on: Sequence[str] | None = None) -> Preview:
    return Preview(text, [[yes, no]], yes, rests_on=rests_on)


def _with_token(button: Button, token: str) -> Button:
    return replace(button, data=button.data and with_token(button.data, token))
