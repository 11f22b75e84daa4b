"""The actions, and the phase that each calls."""

# In the order of the phases.
ACTION_PHASES = {
    "explore-5": "explore",
    "explore-1-1": "explore",
    "develop": "develop",
    "settle": "settle",
    "trade": "consume",
    "consume-x2": "consume",
    "produce": "produce",
}
