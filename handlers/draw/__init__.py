"""The draw: how organisers prepare it, and how everyone hears of it."""
