"""Run a game among people: who sits where, the log, and the steps that are played for them."""
