"""Define the cards that each expansion adds."""
