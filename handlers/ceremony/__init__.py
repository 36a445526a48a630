"""The end of a tournament: the winners, each player's last message, and the documents."""
