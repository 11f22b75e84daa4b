"""The `hard` level: a network learned by self-play, run on NumPy."""
