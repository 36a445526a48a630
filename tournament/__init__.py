"""The regulation and the house rules as pure code: no I/O, no clock, no randomness."""
