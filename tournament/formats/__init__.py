"""The formats that a tournament can be played in."""
