"""Writes that leave the old file or the new one, and folders that one process holds at a time."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from physdiv.errors import BadInput

_UNFINISHED = ".physdiv-tmp"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary path, which takes the place of `path` once it is complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}{_UNFINISHED}")
    try:
        yield temporary
        with temporary.open("rb+") as file:
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="\n")


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, indent=2, allow_nan=False) + "\n")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Holds a folder. The system frees the lock when the process dies, so a kill leaves none behind."""
    if folder.is_file():
        raise BadInput(f"{folder} is a file; give a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise BadInput(
            f"{folder} is in use by another physdiv process; wait for it to end, or use another folder."
        ) from None
    try:
        for left_by_a_kill in folder.glob(f".*{_UNFINISHED}"):
            left_by_a_kill.unlink(missing_ok=True)
        yield
    finally:
        lock.release()
