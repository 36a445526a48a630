"""Start-up and the edges: command line, settings, Telegram intake and sender, the HTTP server."""
