"""What organisers do: set up, change, draw, announce, import and export."""
