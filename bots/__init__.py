"""Computer players: an observation in, a move out."""
