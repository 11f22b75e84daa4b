"""Skipping the tests whose programs are not installed."""

import os

import pytest


def require(found, what):
    """Skip the test unless `found` is true. With NO_SKIPS set, as in CI, fail it instead."""
    if not found:
        give_up = pytest.fail if os.environ.get("NO_SKIPS") else pytest.skip
        give_up(f"this test needs {what}")
