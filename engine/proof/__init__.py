"""Reading a replay file, and proving it by playing it again from its seed."""
