"""Kill the processes of a supervisor that was itself killed, and so free the port and the data folder.

The supervisor writes a line of its children's process groups whenever they change. The pipe closes when it dies.
"""

import os
import signal
import sys
from contextlib import suppress


def kill_group(group: int, signal_number: int = signal.SIGKILL) -> None:
    # macOS answers with PermissionError for a group whose processes are all zombies.
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal_number)


if __name__ == "__main__":
    for group in ["", *sys.stdin][-1].split():
        kill_group(int(group))
