"""Who sits with whom in a round, for each format."""
