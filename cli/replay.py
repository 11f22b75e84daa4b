from collections.abc import Iterator
from typing import BinaryIO

import click

from engine.refusal import Refusal


@click.group()
def replay() -> None:
    """Check and read replay files, with no server."""


@replay.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=click.Path(allow_dash=True))
def verify(files: tuple[str, ...]) -> None:
    """Prove each replay by playing it again from its seed.

    A FILE named .ndjson or .jsonl is a bulk export, with a replay on each line. The exit status is 0 only if all hold.
    """
    from engine.proof.reading import parse_replay
    from engine.proof.verify import verify

    failed = False
    for name in files:
        try:
            for place, data in _replays(name):
                try:
                    table = verify(parse_replay(data)).table
                    click.echo(f"{place}: ok, {table.seq} entries")
                except Refusal as error:
                    failed = True
                    click.echo(
                        f"{place}: {'unsupported' if error.code == 'unsupported_replay' else 'invalid'}. {error}"
                    )
        except OSError as error:
            failed = True
            click.echo(f"{click.format_filename(name)}: cannot be read. {error.strerror}.")
    raise SystemExit(failed)


@replay.command()
@click.argument("file", type=click.File("rb"))
@click.option("--language", type=click.Choice(["en", "ja"]), default="en")
def show(file: BinaryIO, language: str) -> None:
    """Print a replay's transcript. It is not checked: `verify` does that."""
    from engine.proof.reading import MAX_REPLAY_BYTES, parse_replay
    from engine.proof.transcribing import transcribe
    from service.languages import words_for

    try:
        text = transcribe(parse_replay(file.read(MAX_REPLAY_BYTES + 1)), words_for(language))
    except Refusal as error:
        raise click.ClickException(f"{file.name}: {error}") from error
    click.echo(text.encode(errors="replace"), nl=False)


def _replays(name: str) -> Iterator[tuple[str, bytes]]:
    from engine.proof.reading import MAX_REPLAY_BYTES

    shown = click.format_filename(name)
    with click.open_file(name, "rb") as file:
        if name.endswith((".ndjson", ".jsonl")):
            lines = ((f"{shown} line {number}", line) for number, line in enumerate(file, 1) if line.strip())
            yield next(lines, (shown, b""))
            yield from lines
        else:
            yield shown, file.read(MAX_REPLAY_BYTES + 1)
