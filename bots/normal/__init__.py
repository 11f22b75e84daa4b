"""The `normal` level. It puts a worth in VP on everything, and takes the move that adds the most."""
