"""A failure that the operator can mend."""


class Problem(Exception):
    """Its message names the cause and the remedy, and is shown without a traceback."""
