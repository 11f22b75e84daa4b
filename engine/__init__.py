"""Implement the rules of the game. The engine uses only the standard library, does no I/O, and is told the time."""
