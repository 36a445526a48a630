"""/regulars: a club's players, who are entered with one tap, and can be renamed, merged and removed."""
