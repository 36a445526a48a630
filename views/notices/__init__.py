"""Who hears of an event, and in what words."""
