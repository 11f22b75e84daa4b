"""A PettingZoo environment for reinforcement learning. It needs the `env` extra."""
