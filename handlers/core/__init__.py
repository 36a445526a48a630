"""The one write path: a change, the messages that it causes and its log lines are one transaction."""
