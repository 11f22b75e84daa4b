"""One module for each phase of a round, and for the steps around them."""
