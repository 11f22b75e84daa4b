import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from cli.new_files import force_option, new_files
from cli.user_files import UnreadableFile, max_mb_option, read_documents, read_whole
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

    A FILE can be a bulk export, with a replay on each line. The exit status is 0 only if all hold.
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


@replay.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@force_option
@click.option("--skip-bad", is_flag=True, help="Name each bad line and leave it out, instead of stopping.")
@limit_option
def tables(file: str, folder: Path, force: bool, skip_bad: bool, max_mb: int) -> None:
    """Write games.csv, seats.csv, rounds.csv and placements.csv in DIR.

    FILE is a bulk export or one replay. The replays are not proven: `verify` does that.
    """
    from tqdm import tqdm

    from cli.replay_rows import COLUMNS, rows_of
    from engine.proof.reading import decode_replay
    from service.csv_tables import CsvTable

    shown, skipped = click.format_filename(file), 0
    with new_files([folder / f"{name}.csv" for name in COLUMNS], force) as files, _counting_repeats() as note_id:
        written = {name: CsvTable(output, COLUMNS[name]) for name, output in zip(COLUMNS, files, strict=True)}
        try:
            for place, data in tqdm(_replays(file, max_mb), unit=" games", leave=False, disable=None):
                if not data:
                    break
                try:
                    rows = rows_of(decode_replay(data))
                except Refusal as error:
                    if not skip_bad:
                        raise click.ClickException(f"{place}: {error} No table was written.") from error
                    tqdm.write(f"{place}: left out. {error}", sys.stderr)
                    skipped += 1
                    continue
                note_id(rows.games[0].game_id)
                for name, table in written.items():
                    table.write(getattr(rows, name))
        except (UnreadableFile, MemoryError) as error:
            raise click.ClickException(f"{shown}: {str(error) or NO_MEMORY} No table was written.") from error
        if not written["games"].rows:
            raise click.ClickException(f"{shown} holds no finished game. No table was written.")
    for name, table in written.items():
        click.echo(f"{click.format_filename(folder / name)}.csv: {_counted(table.rows, 'row')}")
    if skipped:
        click.echo(f"Left out {_counted(skipped, 'bad line')}.", err=True)


@contextmanager
def _counting_repeats() -> Iterator[Callable[[str], object]]:
    """Give a function that notes a game's id, and warn at the end of ids that came twice."""
    import sqlite3

    # A database with no name spills to a temporary file, so memory does not grow with the export.
    with closing(sqlite3.connect("")) as seen:
        seen.execute("CREATE TABLE games (id TEXT)")
        yield lambda id: seen.execute("INSERT INTO games VALUES (?)", [id])
        repeated = "SELECT count(*), min(id) FROM (SELECT id FROM games GROUP BY id HAVING count(*) > 1)"
        count, example = seen.execute(repeated).fetchone()
    if count:
        click.echo(f"Warning: {_counted(count, 'game id')} came more than once, such as {example}.", err=True)


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def _replays(name: str, max_mb: int) -> Iterator[tuple[str, bytes]]:
    shown = click.format_filename(name)
    for number, data in read_documents(name, max_mb):
        yield f"{shown} line {number}" if number else shown, data
