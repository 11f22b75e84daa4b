"""Keep a bot online. One long poll of the inbox serves all its games, and the server holds all their state."""

import logging
from collections.abc import Callable
from itertools import takewhile
from time import monotonic, sleep
from typing import NamedTuple

from rftg.client import PAGE, PAUSE_SECONDS, Client, Json
from rftg.client_errors import ApiError, Unreachable
from rftg.moves import IllegalMove
from rftg.shapes import Bot, Move, View

WAIT_SECONDS = 10
OUTAGE_PAUSE_SECONDS = 5
FIRST_DELAY, LONGEST_DELAY = 10, 3600
log = logging.getLogger("rftg")


class BotRaised(Exception):
    """Keeps a bot's own errors, which may come from a client of its own, apart from those of this client."""


class Failure(NamedTuple):
    """A turn or an invitation that is set aside."""

    delay: float
    retry_at: float


class OnlineBot:
    def __init__(self, client: Client, bot: Bot, is_stopping: Callable[[], bool] = lambda: False) -> None:
        self.client, self.bot, self.is_stopping = client, bot, is_stopping
        self.failures: dict[tuple[str, str | None], Failure] = {}  # by game and prompt
        self.idle_version: str | None = None  # of the inbox, if it held nothing to do
        self.last_result = next((game["id"] for game in client.my_games(status="finished", limit=1)), None)
        self.results_at = monotonic()

    def run(self) -> None:
        """Play until told to stop. Only a token that the server refuses ends it sooner, with an `ApiError`."""
        while not self.is_stopping():
            try:
                self.serve_inbox(WAIT_SECONDS)
                if monotonic() - self.results_at >= WAIT_SECONDS:
                    self.report_results()
            except (ApiError, Unreachable) as error:
                if isinstance(error, ApiError) and error.status == 401:
                    raise
                log.warning("%s", error)
                sleep(max(OUTAGE_PAUSE_SECONDS, getattr(error, "retry_after", None) or 0))

    def serve_inbox(self, wait: float) -> None:
        """Wait for news, and then answer each item once, so that no game can hold the others up."""
        after, self.idle_version = self.idle_version, None
        page = self.client.request("GET", "/v1/me/turns", limit=PAGE, wait=wait, after=after)
        version, items = page["version"], page["items"]
        # A game that is answered comes back on a later page, so every page is read before any answer.
        while page["next"] is not None:
            page = self.client.request("GET", "/v1/me/turns", limit=PAGE, cursor=page["next"])
            items += page["items"]
        listed, is_idle = set(), True
        for item in items:
            game = item["game"]
            key = game["id"], game["you"]["prompt"]["id"] if item["type"] == "turn" else None
            listed.add(key)
            is_due = key not in self.failures or self.failures[key].retry_at <= monotonic()
            if is_due and item["type"] in ("turn", "invitation") and not self.is_stopping():
                is_idle = False
                self._answer(key, game)
        self.failures = {key: failure for key, failure in self.failures.items() if key in listed}
        if is_idle:
            self.idle_version = version
            if version == after:
                sleep(PAUSE_SECONDS)  # A server that is stopping answers without waiting.

    def report_results(self) -> None:
        self.results_at = monotonic()
        ended = list(takewhile(lambda game: game["id"] != self.last_result, self.client.my_games(status="finished")))
        for game in reversed(ended):
            log.info("Game %s is over: %s.", game["id"], _result(game))
            self.last_result = game["id"]

    def _answer(self, key: tuple[str, str | None], game: View) -> None:
        _, prompt = key
        try:
            if prompt:
                self.client.take_turn(game, self._choose)
            else:
                self._accept(game)
        except BotRaised as error:
            self._set_aside(key, f"The bot raised {error.__cause__!r}.", error.__cause__)
        except IllegalMove as error:
            self._set_aside(key, f"The bot's move is illegal. {error}")
        except ApiError as error:
            if error.status in (401, 429):
                raise
            self._set_aside(key, f"The server refused. {error}")

    def _accept(self, game: View) -> None:
        try:
            self.client.join(game["id"])
            log.info("Game %s: accepted an invitation from %s.", game["id"], game["creator"])
        except ApiError as error:
            if error.status not in (403, 409, 422):
                raise
            self.client.decline(game["id"])
            log.warning("Game %s: declined an invitation from %s. %s", game["id"], game["creator"], error)

    def _choose(self, view: View) -> Move:
        try:
            return self.bot(view)
        except (Exception, SystemExit) as error:
            raise BotRaised from error

    def _set_aside(self, key: tuple[str, str | None], cause: str, error: BaseException | None = None) -> None:
        earlier = self.failures.get(key)
        delay = min(2 * earlier.delay, LONGEST_DELAY) if earlier else FIRST_DELAY
        self.failures[key] = Failure(delay, monotonic() + delay)
        game_id, prompt = key
        what = f"prompt {prompt}" if prompt else "invitation"
        log.error("Game %s, %s: %s Next try in %d s.", game_id, what, cause, delay, exc_info=None if earlier else error)


def _result(game: Json) -> str:
    scores, winners = game["result"]["scores"], game["result"]["winners"]
    return ", ".join(
        f"{seat['player'] or seat['bot'] or 'a deleted account'} {score} VP"
        + (" (won)" if seat["seat"] in winners else f" ({seat['left']})" if seat["left"] else "")
        for seat, score in zip(game["seats"], scores, strict=True)
    )
