"""The rules of the game. Standard library only, no I/O, and the time is passed in."""
