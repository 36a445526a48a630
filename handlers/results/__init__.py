"""Entering and correcting results, and who hears of them."""
