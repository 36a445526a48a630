"""Everything that can be done to a tournament. Each rule returns a Change or raises a Refusal."""
