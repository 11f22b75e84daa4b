"""The rules, as positions. Expected values come from the rules and the printed cards."""
