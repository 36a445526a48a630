"""Sets up the operator's log, which never holds the token."""

import logging
import re
from urllib.parse import quote

_TOKEN = re.compile(r"\d{5,}(:|%3A)[\w-]{20,}")


class RedactingFormatter(logging.Formatter):
    """Removes the token from the finished line, so that tracebacks and libraries' messages are covered."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._forms = {token, quote(token)}

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for form in self._forms:
            line = line.replace(form, "<token>")
        return _TOKEN.sub("<token>", line)


def log_to_stderr(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("bot", "handlers"):
        logging.getLogger(package).setLevel(logging.INFO)
