"""Implement each phase of a round, and the steps around them, in a module of its own."""
