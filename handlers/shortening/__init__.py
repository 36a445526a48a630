"""/shorten: changing the plan when time is short, and the warning that it is."""
