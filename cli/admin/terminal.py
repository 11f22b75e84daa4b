"""Pass text to and from a terminal. Users' text must not be able to move the cursor or forge a line."""

import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cli.maintenance import open_service
from engine.refusal import Refusal

if TYPE_CHECKING:
    from service.service import Service


def shown(text: str) -> str:
    """Write each control, invisible or unassigned character as its escape, and so any that the terminal lacks."""
    plain = "".join(
        character if character.isprintable() or unicodedata.category(character) == "Zs" else ascii(character)[1:-1]
        for character in text
    )
    encoding = sys.stdout.encoding or "utf-8"
    return plain.encode(encoding, "backslashreplace").decode(encoding)


def say(line: str, *, aside: bool = False) -> None:
    click.echo(shown(line), err=aside)


def text(argument: str) -> str:
    """Take an argument that can be stored. Python passes on bytes that it cannot decode, which Redis would refuse."""
    try:
        argument.encode()
    except UnicodeEncodeError:
        raise click.BadParameter("It is not text in this terminal's encoding.") from None
    return argument


@contextmanager
def administering(data_dir: Path, *, only_reads: bool = False) -> Iterator["Service"]:
    """Open the server's data. A refusal can quote a user, so it is made safe too."""
    with open_service(data_dir, only_reads=only_reads) as service:
        try:
            yield service
        except Refusal as refusal:
            raise click.ClickException(shown(str(refusal))) from refusal
