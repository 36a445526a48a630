"""The connection to the Bot API, and what its answers tell of time, rights and rates."""
