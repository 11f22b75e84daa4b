"""Play levels, weights and users' own bots against each other, for `rftg arena`."""
