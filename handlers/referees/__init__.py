"""What referees do: results, the desk, and who is here."""
