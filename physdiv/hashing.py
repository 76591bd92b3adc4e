"""Stable names for content."""

import hashlib
import json
import re
from pathlib import Path


def digest(value: object, length: int = 16) -> str:
    """A hash of any JSON value that is the same on every machine."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def slug(name: str) -> str:
    """A name that is safe as one part of a path."""
    return re.sub(r"[^a-z0-9._]+", "-", name.lower()).strip("-.")[-60:].lstrip("-.") or "unnamed"
