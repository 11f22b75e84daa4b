"""gunicorn's gevent worker, with every connection counted by one intake."""

from typing import Any

from gevent.server import StreamServer
from gunicorn.workers.ggevent import GeventWorker

from api.sharing.intake import PIECE_BYTES, Connection, Intake


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self._intake = Intake()
        # A burst of connections then waits in the system's queue, as gunicorn arranges for several processes.
        StreamServer.max_accept = 1
        super().init_process()

    def handle(self, listener: Any, client: Any, address: Any) -> None:
        connection = Connection(client, address[0], self._intake)
        try:
            super().handle(listener, connection, address)
        finally:
            connection.stop_counting()

    def handle_request(self, listener_name: Any, request: Any, connection: Connection, address: Any) -> None:
        connection.stop_counting()
        super().handle_request(listener_name, request, connection, address)
        connection.await_head()
        # gunicorn would skip an unread body too, but the connection would take that for the next request's head.
        with self.timeout_ctx():
            while not (connection.is_broken or request.body.failed) and request.body.read(PIECE_BYTES):
                connection.await_head()
        if connection.is_broken:
            raise StopIteration  # gunicorn's way to close a connection
