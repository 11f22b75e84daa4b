"""Implement the optional parts of the rules: goals, prestige with search, and takeovers."""
