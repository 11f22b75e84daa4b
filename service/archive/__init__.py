"""Finished games: packs, search, imports, analyses, ratings and statistics."""
