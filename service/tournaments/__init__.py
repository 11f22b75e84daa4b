"""Tournaments: their rules, which need no Redis, and the use cases that store them."""
