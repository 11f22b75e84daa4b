"""Replays games that were recorded elsewhere through the engine: python -m tests.reference FILE..."""
