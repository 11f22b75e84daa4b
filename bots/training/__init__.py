"""Making the weights of the `hard` bot. The only place that uses PyTorch."""
