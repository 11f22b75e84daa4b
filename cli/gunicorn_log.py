"""Send gunicorn's own messages to the same log as the rest."""

from typing import Any

from gunicorn.glogging import Logger


class Log(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers, self.error_log.propagate = [], True
