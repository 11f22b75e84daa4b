"""Play the `hard` level: a network that was learned by self-play and runs on NumPy."""
