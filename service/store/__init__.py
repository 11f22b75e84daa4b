"""The only code that talks to Redis. It knows no rules."""

import os

from service.settings import key_prefix

# RQ takes its prefix from the environment alone, as it is imported.
os.environ["RQ_KEY_PREFIX"] = f"{key_prefix(os.environ)}:rq"
