"""Play the `normal` level. It values everything in VP, and takes the move that adds the most."""
