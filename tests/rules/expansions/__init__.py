"""The rules that the expansions add, as positions."""
