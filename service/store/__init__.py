"""The only code that talks to Redis. It knows no rules, and its callers name keys without the prefix."""
