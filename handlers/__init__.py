"""What a person says becomes one action, on the one write path."""
