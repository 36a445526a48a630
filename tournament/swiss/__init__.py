"""The Swiss system: who meets whom in a round, and the tie-breaks that order the field."""
