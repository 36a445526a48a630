"""/season: a club's table over several tournaments, and what organisers can do to its stages."""
