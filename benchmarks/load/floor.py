"""Serve the floor: a bare Flask route that does one Redis GET, under the API's own gunicorn settings."""

import sys
from typing import Any

from cli.web_server import run_gunicorn


def make_app() -> Any:
    from flask import Flask
    from redis import Redis

    app, redis = Flask(__name__), Redis.from_url(sys.argv[2])
    app.add_url_rule("/floor", "floor", lambda: redis.get("floor") or "floor")
    return app


if __name__ == "__main__":
    run_gunicorn(make_app, {"bind": f"fd://{sys.argv[1]}", "workers": 1})
