"""Takes frames from a video, a GIF, one picture or a folder of pictures, in bounded memory."""

import io
import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import av
import numpy as np
from PIL import Image, ImageOps, ImageSequence

from physdiv import defaults
from physdiv.bounds import require_at_least

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp")
KEY_FRAMES = 8
_LEAST_SHARE = 0.9
# When a frame appears and for how long, in seconds, and how to get its pixels.
Timed = tuple[float, float, Callable[[], Image.Image]]


class Undecodable(Exception):
    """One video cannot be read. Its row fails, and the others go on."""


@dataclass(frozen=True)
class Sampling:
    fps: float = defaults.VIDEO_FPS
    max_pixels: int = defaults.VIDEO_MAX_PIXELS
    max_frames: int = defaults.VIDEO_MAX_FRAMES

    def __post_init__(self) -> None:
        require_at_least(self, fps=0.01, max_pixels=256, max_frames=1)


def sample_frames(path: Path, sampling: Sampling) -> tuple[list[Image.Image], float]:
    """The frame that is showing at each tick, and their real rate: a long video is thinned evenly."""
    kept: list[Image.Image] = []
    step = 1 / sampling.fps
    for picture, until in _until_when(_timed_frames(path, 1 / sampling.fps)):
        small = cache(lambda picture=picture: shrunk(picture(), sampling.max_pixels))
        while not kept or len(kept) * step < until - 1e-6:
            kept.append(small())
            if len(kept) > 4 * sampling.max_frames:
                kept, step = kept[::2], 2 * step
    if len(kept) <= sampling.max_frames:
        return kept, 1 / step
    chosen = np.linspace(0, len(kept) - 1, sampling.max_frames).round().astype(int)
    return [kept[position] for position in chosen], len(chosen) / (len(kept) * step)


def key_frame_numbers(count: int) -> list[int]:
    """TwiFF's eight key frames of a video with so many frames. A short one repeats its last."""
    first = 1 if count > 2 else 0
    last = count - 2 if count - 2 > first else count - 1
    edges = np.linspace(first + 1, last, min(KEY_FRAMES - 2, last - first) + 1).astype(int).tolist()
    numbers = [first, *((a + b - 1) // 2 for a, b in pairwise(edges)), last]
    return numbers + [last] * (KEY_FRAMES - len(numbers))


def key_frames(path: Path, wanted: Sequence[int], max_pixels: int) -> list[Image.Image]:
    """`wanted` count from 1."""
    numbers = key_frame_numbers(sum(1 for _ in _timed_frames(path, 1)))
    chosen = [numbers[position - 1] for position in wanted]
    found = {n: shrunk(picture(), max_pixels) for n, (*_, picture) in enumerate(_timed_frames(path, 1)) if n in chosen}
    return [found[number] for number in chosen]


def shrunk(image: Image.Image, max_pixels: int) -> Image.Image:
    scale = math.sqrt(max_pixels / (image.width * image.height))
    size = (max(1, int(image.width * scale)), max(1, int(image.height * scale)))
    return image if scale >= 1 else image.resize(size, Image.Resampling.BICUBIC)


def as_jpeg(image: Image.Image) -> bytes:
    jpeg = io.BytesIO()
    image.convert("RGB").save(jpeg, "JPEG", quality=92)
    return jpeg.getvalue()


def open_picture(source: Path | bytes) -> Image.Image:
    with _opened(source) as image:
        return ImageOps.exif_transpose(image).convert("RGB")


@contextmanager
def _opened(source: Path | bytes) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(source) if isinstance(source, bytes) else source) as image:
            yield image
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise Undecodable(f"cannot read the picture: {error}") from None


def _until_when(frames: Iterator[Timed]) -> Iterator[tuple[Callable[[], Image.Image], float]]:
    """Each frame with the time, from the start, at which the next takes its place."""
    first = showing = next(frames)
    for following in frames:
        yield showing[2], following[0] - first[0]
        showing = following
    yield showing[2], showing[0] + showing[1] - first[0]


def _timed_frames(path: Path, usual_seconds: float) -> Iterator[Timed]:
    """At least one. Pictures in a folder have no times, so each is given `usual_seconds`."""
    if not path.exists():
        raise Undecodable(f"{path} does not exist")
    if not path.is_dir():
        yield from _in_picture(path, usual_seconds) if path.suffix.lower() in PICTURE_SUFFIXES else _decoded(path)
        return
    files = [file for file in path.glob("[!.]*") if file.suffix.lower() in PICTURE_SUFFIXES]
    if not files:
        raise Undecodable(f"{path} holds no pictures")
    files.sort(key=lambda file: re.sub(r"\d+", lambda digits: digits[0].zfill(20), file.name))
    for position, file in enumerate(files):
        yield position * usual_seconds, usual_seconds, partial(open_picture, file)


def _in_picture(path: Path, usual_seconds: float) -> Iterator[Timed]:
    """A WebP or a PNG may be animated."""
    with _opened(path) as image:
        time = 0.0
        for frame in ImageSequence.Iterator(image) if image.format in ("WEBP", "PNG") else [image]:
            picture = ImageOps.exif_transpose(frame).convert("RGB")
            duration = frame.info.get("duration", 0) / 1000 or usual_seconds
            yield time, duration, picture.copy
            time += duration


def _decoded(path: Path) -> Iterator[Timed]:
    count = 0
    try:
        # A playlist that is named like a video must not fetch anything.
        with av.open(
            f"file:{path.resolve()}", options={"protocol_whitelist": "file"}, metadata_errors="ignore"
        ) as container:
            for stream in container.streams.video[:1]:
                usual = 1 / float(stream.average_rate or 25)
                for count, frame in enumerate(container.decode(stream), start=1):
                    duration = float(frame.duration * frame.time_base) if frame.duration and frame.time_base else usual
                    time = (count - 1) * usual if frame.time is None else frame.time
                    yield time, duration, partial(_upright, frame)
                if count and (declared := _declared_seconds(container, stream)) * _LEAST_SHARE > time + duration + 0.25:
                    raise Undecodable(f"{path.name} is cut short: it ends at {time:.1f} of its {declared:.1f} seconds")
    except (av.FFmpegError, OSError) as error:
        raise Undecodable(f"cannot decode {path.name}: {error.strerror or error}") from None
    if not count:
        raise Undecodable(f"{path.name} has no video frames")


def _declared_seconds(container: Any, stream: Any) -> float:
    """Of the pictures alone: the sound may well go on for longer."""
    if stream.duration:
        counted = stream.frames / stream.average_rate if container.format.name == "avi" and stream.average_rate else 0
        return float(max(stream.duration * stream.time_base, counted))
    return (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0.0


def _upright(frame: av.VideoFrame) -> Image.Image:
    image: Image.Image = frame.to_image()
    return image.rotate(frame.rotation, expand=True) if frame.rotation else image
