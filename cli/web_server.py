"""Run gunicorn, set up for many waiting clients."""

import os
import resource
from collections.abc import Callable
from typing import Any

OPEN_FILES = 10_240
GUNICORN = {
    "worker_class": "gevent",
    "worker_connections": 10_000,
    # Longer than a proxy keeps an idle connection (Caddy: 120 s), or the proxy could send a request as it closes.
    "keepalive": 130,
    # gunicorn needs a temporary file for each process, and the disk may be full.
    "worker_tmp_dir": "/dev/shm" if os.access("/dev/shm", os.W_OK) else None,
    "graceful_timeout": 2,
    # Several instances on one machine would share gunicorn's control socket.
    "control_socket_disable": True,
    "loglevel": "warning",
    "logger_class": "cli.gunicorn_log.Log",
}


def allow_many_connections() -> None:
    """Raise the limit of open files, since the usual 1,024 would limit the number of waiting clients."""
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))


def run_gunicorn(make_app: Callable[[], Any], options: dict[str, Any]) -> None:
    """Run gunicorn. It calls `make_app` in each process, after gevent has patched that process."""
    from gunicorn.app.base import BaseApplication

    # This debugging aid of gevent's would keep a stack for every connection.
    os.environ.setdefault("GEVENT_TRACK_GREENLET_TREE", "0")

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in (GUNICORN | options).items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return make_app()

    Application().run()
