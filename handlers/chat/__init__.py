"""How any update is answered: routing, questions, confirmations and replies."""
