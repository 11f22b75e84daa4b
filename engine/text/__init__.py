"""Powers and options in words."""
