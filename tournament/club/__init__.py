"""What a club remembers from one tournament to the next: its regulars, their places, and the seasons."""
