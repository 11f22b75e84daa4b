"""Train the weights of the `hard` bot. No other package uses PyTorch."""
