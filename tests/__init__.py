import os

# As the rftg command does for the usual prefix, before the store is imported.
os.environ["RQ_KEY_PREFIX"] = "rftg:rq"
