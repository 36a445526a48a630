"""What the bot shows in chat when someone asks."""
