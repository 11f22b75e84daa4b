"""Read a replay file, and prove it by playing it again from its seed."""
