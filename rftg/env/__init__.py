"""Offer the game as a PettingZoo environment, for reinforcement learning."""

try:
    import gymnasium  # noqa: F401
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"rftg.env needs {error.name}. Install the env extra: pip install 'rftg-server[env]', "
        "or in a checkout, pip install '.[env]'.",
        name=error.name,
    ) from error

from rftg.env.environment import Environment, env, raw_env
from rftg.env.observations import Observation
from rftg.env.policies import as_bot

__all__ = ["Environment", "Observation", "as_bot", "env", "raw_env"]
