"""Provide the computer players. A bot takes an observation and returns a move."""
