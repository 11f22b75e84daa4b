"""Measure speed, memory and strength. docs/performance.md says how to run each measure."""

import os

# RQ reads its key prefix as it is imported, so the prefix is set before anything imports the store.
os.environ["RQ_KEY_PREFIX"] = "rftg:rq"
# The bots think on one core, as they do under the `rftg` command.
os.environ.setdefault("OMP_NUM_THREADS", "1")
