"""Look after the private Redis's files, and tell the operator when its disk is full or its data is damaged."""

import json
import logging
import os
import re
import shlex
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click

BLOCK_BYTES = 1 << 16
_WARNING = re.compile(r"\d+:[A-Z] [^#*]+ # (.*)")
_CANNOT_WRITE = re.compile(r"No space left|quota exceeded|Can't recover from AOF write error|Can't persist AOF")
_CUT = "loaded anyway because aof-load-truncated"
_DAMAGED = re.compile(r"Bad file format|Unknown command .* reading|Unexpected end of file|not the last file")
_BAD_MANIFEST = re.compile(r"(Invalid|empty) AOF manifest|Reading the manifest file")
_LISTED = re.compile(r"^file (\S+) seq \d+ type [bi]\b", re.MULTILINE)
_IF_LOST = (
    "After a crash or a power cut, only changes that were never acknowledged are missing. If the file was copied or "
    "the disk is faulty, moves may be lost too. In that case stop the server, and restore a whole copy or a backup."
)
log = logging.getLogger(__name__)


class RedisFiles:
    def __init__(self, data_dir: Path, server: str) -> None:
        self.data_dir, self.folder = data_dir, data_dir / "appendonlydir"
        self.sizes_file, self.manifest = data_dir / "sizes.json", self.folder / "appendonly.aof.manifest"
        self.checker = Path(server).with_name(Path(server).name.replace("-server", "-check-aof"))

    def check(self) -> None:
        """Find the damage that Redis would miss or stop at. Call this before Redis starts."""
        earlier = {}
        with suppress(FileNotFoundError, ValueError):
            earlier = json.loads(self.sizes_file.read_bytes())
        if fault := self._missing_part(had_data=any(earlier.values())):
            raise click.ClickException(self._incomplete(fault))
        for file in self.folder.glob("*.incr.aof"):
            if zeros := _drop_final_zeros(file):
                log.warning("The append-only file %s ended in %s zero bytes, now removed. %s", file, zeros, _IF_LOST)
        # Redis cannot tell that a file was cut between two commands, or emptied.
        for name, size in self._sizes().items():
            if (missing := earlier.get(name, 0) - size) > 0:
                log.warning(
                    "The append-only file %s is %s bytes shorter than Redis left it, so the last moves are lost. "
                    "To get them back, stop the server, and restore a whole copy of the folder or a backup.",
                    self.folder / name,
                    missing,
                )

    def follow(self, output: Iterable[bytes]) -> str:
        """Copy Redis's output to redis.log until Redis ends, and return what it said of any failure.

        Redis does not write that file itself, because on a full disk the cause of its death would be lost.
        """
        cause, last_warning = "", ""
        for line in output:
            with suppress(OSError), (self.data_dir / "redis.log").open("ab") as file:
                file.write(line)
            text = line.decode(errors="replace").strip()
            if warning := _WARNING.match(text):
                text = last_warning = warning[1]
            if _CANNOT_WRITE.search(text):
                cause = self._full_disk(text)
                log.error(cause)
            elif _DAMAGED.search(text):
                cause = self._damage(text)
            elif _BAD_MANIFEST.search(text):
                cause = self._incomplete(f"Redis cannot read {self.manifest.name}")
            elif _CUT in text:
                log.warning("The append-only file in %s was cut short in mid-change. %s", self.folder, _IF_LOST)
            elif "ready to accept connections" in text.lower():
                last_warning = ""
                self._note_sizes()
            elif "ready to exit" in text:
                self._note_sizes()
        return cause or (last_warning and f"Its last warning was: {last_warning}")

    def _missing_part(self, *, had_data: bool) -> str | None:
        """Compare the manifest with the files. Without it, Redis would start empty and write over them."""
        sizes = self._sizes()
        if not self.manifest.exists():
            return f"{self.manifest.name} is missing" if had_data or any(sizes.values()) else None
        listed = _LISTED.findall(self.manifest.read_text(errors="replace"))
        if absent := [name for name in listed if not (self.folder / name).exists()]:
            return f"{absent[0]} is missing"
        if not listed or any(size and name not in listed for name, size in sizes.items() if ".incr." in name):
            return f"{self.manifest.name} is empty or cut short"
        return None

    def _incomplete(self, fault: str) -> str:
        return (
            f"The store in {self.folder} is incomplete: {fault}. Restore a whole copy of that folder, or import a "
            "backup into an empty data folder. To start afresh, use an empty data folder."
        )

    def _full_disk(self, said: str) -> str:
        return (
            f"Redis cannot write to {self.data_dir}, most likely because the disk is full. Free some space there. "
            f"No acknowledged move is lost. Redis said: {said}"
        )

    def _damage(self, said: str) -> str:
        repair = shlex.join([str(self.checker), "--fix", str(self.manifest)])
        return (
            f"The append-only file in {self.folder} is damaged. Import a backup into an empty data folder. "
            f"Or copy this folder and run `{repair}`, which drops everything after the damage. "
            f"Redis said: {said.partition('make a backup')[0].rstrip(': ')}"
        )

    def _sizes(self) -> dict[str, int]:
        return {file.name: file.stat().st_size for file in self.folder.glob("appendonly.aof.*.aof")}

    def _note_sizes(self) -> None:
        with suppress(OSError):
            self.sizes_file.write_text(json.dumps(self._sizes()))


def _drop_final_zeros(path: Path) -> int:
    """Remove the zeros that a power cut can leave, and count them. A whole file ends in a line break."""
    with path.open("r+b") as file:
        size = end = file.seek(0, os.SEEK_END)
        while end:
            start = file.seek(max(0, end - BLOCK_BYTES))
            end = start + len(file.read(end - start).rstrip(b"\0"))
            if end > start:
                break
        if end < size:
            file.truncate(end)
    return size - end
