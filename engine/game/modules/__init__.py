"""The parts of the rules that a ruleset includes or not: goals, prestige with search, and takeovers."""
