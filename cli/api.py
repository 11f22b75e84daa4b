"""`rftg api`."""

import gc
import os
import resource
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import click

from cli.startup import address_options, listen, read_settings, url_of
from service.settings import Settings

YOUNG_OBJECTS = 10_000
OPEN_FILES = 10_240
GUNICORN = {
    "worker_class": "gevent",
    "worker_connections": 10_000,
    "keepalive": 75,
    "graceful_timeout": 2,
    # Instances on one machine would share it.
    "control_socket_disable": True,
    "loglevel": "warning",
    "logger_class": "cli.gunicorn_log.Log",
}


@click.command()
@address_options
@click.option("--fd", type=int, hidden=True, help="A socket that is already listening.")
def api(host: str, port: int, fd: int | None) -> None:
    """Run the HTTP API alone, on the Redis at REDIS_URL."""
    settings = read_settings(needs_redis=True)
    if fd is None:
        listener = listen(host, port)
        click.echo(f"The API is listening at {url_of(listener)}")
        fd = listener.detach()
    allow_many_connections()
    own = {"bind": f"fd://{fd}", "workers": settings.api_processes, "post_worker_init": _look_after}
    run_gunicorn(partial(_make_app, settings), own)


def allow_many_connections() -> None:
    """The usual limit of 1,024 open files would be the limit of waiting clients."""
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))


def run_gunicorn(make_app: Callable[[], Any], options: dict[str, Any]) -> None:
    """`make_app` runs in each process, once gevent has patched it."""
    from gunicorn.app.base import BaseApplication

    # A debugging aid, which would keep a stack for every connection.
    os.environ.setdefault("GEVENT_TRACK_GREENLET_TREE", "0")

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in (GUNICORN | options).items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return make_app()

    Application().run()


def _make_app(settings: Settings) -> Any:
    from gunicorn import util

    from api.app import create_app
    from api.problems import unreadable_request
    from service.service import Service

    # gunicorn has no setting for its own error pages, which are HTML.
    util.write_error = lambda sock, status, _, cause: util.write_nonblock(sock, unreadable_request(status, cause))
    service = Service(settings)
    service.warn_of_dangers()
    app = create_app(service)
    # Requests leave few cycles, so the collector need not go over the code and the cached games so often.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    return app


def _look_after(worker: Any) -> None:
    from service.metrics import SHARE_SECONDS

    service = worker.wsgi.extensions["service"]

    def share_metrics() -> None:
        while True:
            time.sleep(SHARE_SECONDS)
            service.metrics.share(at_once=True)

    def end_waits_on_exit() -> None:
        """Waiting clients get their answers as the process stops, and do not hold it up."""
        while worker.alive:
            time.sleep(0.1)
        service.store.hints.close()
        service.metrics.share(at_once=True)

    for task in (partial(service.uptime.keep_beating, "api"), share_metrics, end_waits_on_exit):
        threading.Thread(target=task, daemon=True).start()
