class Problem(Exception):
    """A failure that the operator can mend. Its message gives cause and remedy, with no traceback."""
