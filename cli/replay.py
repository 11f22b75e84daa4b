from collections.abc import Iterator

import click

from cli.user_files import UnreadableFile, max_mb_option, read_lines, read_whole
from engine.refusal import Refusal

NO_MEMORY = "There is not enough memory for it."
limit_option = max_mb_option(64, "one replay")


@click.group()
def replay() -> None:
    """Check and read replay files, with no server. A file may be gzipped."""


@replay.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=click.Path(allow_dash=True))
@limit_option
def verify(files: tuple[str, ...], max_mb: int) -> None:
    """Prove each replay by playing it again from its seed.

    A FILE named .ndjson or .jsonl is a bulk export, with a replay on each line. The exit status is 0 only if all hold.
    """
    from engine.proof.reading import decode_replay
    from engine.proof.verify import verify

    failed = False
    for name in files:
        try:
            for place, data in _replays(name, max_mb):
                try:
                    table = verify(decode_replay(data)).table
                    click.echo(f"{place}: ok, {table.seq} entries")
                except Refusal as error:
                    failed = True
                    click.echo(
                        f"{place}: {'unsupported' if error.code == 'unsupported_replay' else 'invalid'}. {error}"
                    )
        except (UnreadableFile, MemoryError) as error:
            failed = True
            click.echo(f"{click.format_filename(name)}: cannot be read. {str(error) or NO_MEMORY}")
    raise SystemExit(failed)


@replay.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.option("--language", type=click.Choice(["en", "ja"]), default="en")
@limit_option
def show(file: str, language: str, max_mb: int) -> None:
    """Print a replay's transcript. It is not checked: `verify` does that."""
    from engine.proof.reading import decode_replay
    from engine.proof.transcribing import transcribe
    from service.languages import words_for

    try:
        text = transcribe(decode_replay(read_whole(file, max_mb)), words_for(language))
    except (Refusal, UnreadableFile, MemoryError) as error:
        raise click.ClickException(f"{click.format_filename(file)}: {str(error) or NO_MEMORY}") from error
    click.echo(text.encode(errors="replace"), nl=False)


def _replays(name: str, max_mb: int) -> Iterator[tuple[str, bytes]]:
    shown = click.format_filename(name)
    if name.lower().removesuffix(".gz").endswith((".ndjson", ".jsonl")):
        lines = ((f"{shown} line {number}", line) for number, line in read_lines(name, max_mb))
        yield next(lines, (shown, b""))
        yield from lines
    else:
        yield shown, read_whole(name, max_mb)
