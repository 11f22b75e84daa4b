"""Players, with their names, tokens and limits."""
