"""Writes that leave the old file or the new one, and folders that one process holds at a time."""

import json
import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from filelock import FileLock, Timeout

from physdiv.errors import BadInput

_UNFINISHED = ".physdiv-tmp"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary path, which takes the place of `path` once it is complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}{_UNFINISHED}")
    temporary.unlink(missing_ok=True)  # A link by that name would be written through.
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
    _refuse_links_out(folder)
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


def _refuse_links_out(folder: Path) -> None:
    """A folder from an archive can hold links. Any other file's link is replaced, and so is harmless."""
    for path in chain(folder.glob("*"), folder.glob("*/*")):
        is_written_through = path.is_symlink() and (path.suffix == ".jsonl" or path.is_dir())
        if is_written_through and not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
            raise BadInput(f"{path} is a link to a place outside {folder}; put a copy in its place, or remove it.")


def users_name(path: Path, reserved: Collection[str]) -> str:
    """A user's core.csv must not pass for the benchmark, nor their paper.csv for the paper."""
    return f"user_{path.stem}" if path.stem in reserved else path.stem
