import logging
import socket
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Any

import click

from cli.startup import address_options, collect_garbage_less_often, listen, read_settings, refuse_unfit_redis, url_of
from cli.web_server import allow_many_connections, run_gunicorn
from service.settings import Settings

UNSENT_BYTES = 512 * 1024
log = logging.getLogger(__name__)


@click.command()
@address_options
@click.option("--fd", type=int, hidden=True, help="A socket that is already listening.")
def api(host: str, port: int, fd: int | None) -> None:
    """Run the HTTP API alone, on the Redis at REDIS_URL."""
    settings = read_settings(needs_redis=True)
    if settings.members_only and not settings.registration_key:
        log.warning("RFTG_MEMBERS_ONLY is set without RFTG_REGISTRATION_KEY, so anyone can register and then read.")
    if fd is None:
        # In another process, since gevent must patch gunicorn's processes before they import redis-py.
        with ProcessPoolExecutor(1, get_context("fork")) as other:
            other.submit(refuse_unfit_redis, settings).result()
        listener = listen(host, port)
        click.echo(f"The API is listening at {url_of(listener)}")
        fd = listener.detach()
    allow_many_connections()
    own = {"bind": f"fd://{fd}", "workers": settings.api_processes, "post_worker_init": _look_after}
    run_gunicorn(partial(_make_app, settings), own | {"worker_class": "api.sharing.worker.Worker"})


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
    collect_garbage_less_often()
    return app


def _look_after(worker: Any) -> None:
    service = worker.wsgi.extensions["service"]
    for listener in worker.sockets:
        # Or the system would buffer megabytes for each client that does not read, and a slow one would seem stalled.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, UNSENT_BYTES)

    def end_waits_on_exit() -> None:
        """End the waits of clients when the process is told to stop, so that they get answers and do not hold it up."""
        while worker.alive:
            time.sleep(0.1)
        service.store.hints.close()
        service.metrics.share()

    for task in (partial(service.uptime.keep_beating, "api"), service.metrics.keep_sharing, end_waits_on_exit):
        threading.Thread(target=task, daemon=True).start()
