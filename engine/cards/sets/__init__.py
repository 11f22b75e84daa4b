"""The cards that each expansion adds."""
