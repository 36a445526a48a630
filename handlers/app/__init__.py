"""How any change is committed: the change, its messages and its log lines are one transaction."""
