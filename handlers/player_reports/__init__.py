"""Results that the players enter themselves, and a referee's ruling on one that is disputed."""
