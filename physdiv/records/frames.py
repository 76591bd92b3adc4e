"""A prediction's pictures. Each is named by its content, so a name from a file can never lead outside the folder."""

import hashlib
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from physdiv.errors import BadInput
from physdiv.files import replacing

_NAME = re.compile(r"[0-9a-f]{24}\.png")


def frame_name(png: bytes) -> str:
    return f"{hashlib.sha256(png).hexdigest()[:24]}.png"


def as_png(image: Any) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG", optimize=True)
    return png.getvalue()


class FrameFolder(Mapping[str, bytes]):
    def __init__(self, path: Path) -> None:
        self._path = path

    def __getitem__(self, name: str) -> bytes:
        png = (self._path / name).read_bytes() if name in self else b""
        if frame_name(png) != name:
            raise BadInput(f"The frame {name} in {self._path} is missing or damaged; restore it, or run anew.")
        return png

    def __contains__(self, name: object) -> bool:
        return bool(_NAME.fullmatch(str(name))) and (self._path / str(name)).is_file()

    def __iter__(self) -> Iterator[str]:
        return (file.name for file in self._path.glob("*.png") if file.name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def add(self, png: bytes) -> str:
        with replacing(self._path / frame_name(png)) as temporary:
            temporary.write_bytes(png)
        return frame_name(png)
