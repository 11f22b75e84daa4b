"""Define the catalogue and the types of power."""
