"""`rftg api`."""

import threading
import time
from typing import Any

import click

from cli.startup import address_options, listen, read_settings, url_of
from service.settings import Settings

GUNICORN = {
    "worker_class": "gevent",
    "worker_connections": 10_000,
    "keepalive": 75,
    "graceful_timeout": 2,
    # Instances on one machine would share it.
    "control_socket_disable": True,
    "loglevel": "warning",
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
    _run_gunicorn(settings, fd)


def _run_gunicorn(settings: Settings, fd: int) -> None:
    from gunicorn import util
    from gunicorn.app.base import BaseApplication

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            own = {"bind": f"fd://{fd}", "workers": settings.api_processes, "post_worker_init": _end_waits_on_exit}
            for name, value in (GUNICORN | own).items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            from api.app import create_app
            from api.problems import unreadable_request
            from service.service import Service

            # gunicorn has no setting for its own error pages, which are HTML.
            util.write_error = lambda sock, status, _, cause: util.write_nonblock(
                sock, unreadable_request(status, cause)
            )
            service = Service(settings)
            threading.Thread(target=service.uptime.keep_beating, args=("api",), daemon=True).start()
            return create_app(service)

    Application().run()


def _end_waits_on_exit(worker: Any) -> None:
    """Waiting clients get their answers as the process stops, and do not hold it up."""

    def watch() -> None:
        while worker.alive:
            time.sleep(0.1)
        worker.wsgi.extensions["service"].store.hints.close()

    threading.Thread(target=watch, daemon=True).start()
