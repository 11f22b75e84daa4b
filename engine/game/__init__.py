"""Play one game by the rules: its state, the events that change it, and what each seat may see."""
