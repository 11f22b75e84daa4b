"""The catalogue and the types of power."""
