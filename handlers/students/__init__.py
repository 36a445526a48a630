"""What anyone can ask, and what students do with their own entry."""
