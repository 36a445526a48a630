"""The parts of chat messages that several features show."""
