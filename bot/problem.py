class Problem(Exception):
    """A failure that the operator can mend. Its message gives cause and remedy, with no traceback."""


class TokenProblem(Problem):
    """The token is missing, malformed or refused, so only another token will help."""
