"""The only code that talks to Redis. It knows no rules, and its callers name keys without the prefix."""

import os

from service.settings import Settings

# RQ takes its prefix from the environment alone, as it is imported.
os.environ["RQ_KEY_PREFIX"] = f"{Settings.from_environment().key_prefix}:rq"
