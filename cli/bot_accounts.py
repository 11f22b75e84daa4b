"""The accounts that `rftg bot --name` registers. Each is kept in a file that only its user can read."""

import json
import logging
import os
import secrets
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

import click
from platformdirs import user_config_path

from rftg.client import Client
from rftg.client_errors import ApiError

ADVICE = {
    "name_taken": "Choose another --name. If the account is yours, give its token in RFTG_TOKEN instead.",
    "registration_closed": "Ask the operator for the key, and give it as --registration-key.",
}
log = logging.getLogger("rftg")


class KeptAccount:
    def __init__(self, url: str, name: str) -> None:
        self.url, self.name = url, name
        # A digest, since a name can hold any character.
        digest = sha256(json.dumps([url, name]).encode()).hexdigest()[:16]
        self.file = user_config_path("rftg") / "bots" / f"{digest}.json"

    def token(self, client: Client, registration_key: str | None) -> str:
        """Return the account's token. Register first, unless an earlier run did."""
        kept = self._read()
        if "token" in kept:
            return kept["token"]
        # The secret is kept first, so that a run which is cut short does not lose the name.
        secret = kept.get("retry_secret") or secrets.token_urlsafe(32)
        self._write(retry_secret=secret)
        try:
            player = client.register(self.name, bot=True, retry_secret=secret, registration_key=registration_key)
        except ApiError as error:
            raise click.ClickException(f"Cannot register. {error} {ADVICE.get(error.code, '')}".strip()) from None
        self._write(token=player["token"])
        log.info("Registered the bot account %s. Its token is in %s", player["name"], self.file)
        return str(player["token"])

    def _read(self) -> dict[str, str]:
        try:
            return dict(json.loads(self.file.read_bytes()))
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise click.ClickException(f"Cannot read {self.file}: {error.strerror}.") from None
        except (TypeError, ValueError):
            raise click.ClickException(f"{self.file} is damaged. Mend it, or delete it to register again.") from None

    def _write(self, **secret: str) -> None:
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile("w", dir=self.file.parent, delete=False) as draft:
                json.dump({"url": self.url, "name": self.name, **secret}, draft)
                draft.flush()
                os.fsync(draft.fileno())
            Path(draft.name).replace(self.file)
        except OSError as error:
            raise click.ClickException(f"Cannot keep the token in {self.file}: {error.strerror}.") from None
