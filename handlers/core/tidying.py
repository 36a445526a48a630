"""Keeps answered questions from staying tappable."""

from handlers.core.work import Work


def question_was_sent(work: Work, chat_id: int, message_id: int) -> None:
    """Called in the transaction that records the delivery of a `Send` with `is_question`. Stores nothing."""
