"""Tiny real videos whose frames can be told apart by their brightness."""

import io
from fractions import Fraction

import av
import numpy as np
from PIL import Image

STEP = 8


def write_video(path, times, size=(32, 16), rotation=0, marked=False):
    """Frame n appears at times[n], in seconds, with brightness n * STEP. A marked one has a white left half."""
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", 100, width=size[0], height=size[1], options={"crf": "1", "bf": "0"})
        if rotation:
            stream.set_display_rotation(rotation)
        for number, time in enumerate(times):
            pixels = np.full((size[1], size[0], 3), number * STEP % 256, dtype=np.uint8)
            pixels[:, : size[0] // 2 * marked] = 255
            frame = av.VideoFrame.from_ndarray(pixels)
            frame.pts, frame.time_base = round(100 * time), Fraction(1, 100)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def frame_number(picture):
    image = Image.open(io.BytesIO(picture)) if isinstance(picture, bytes) else picture
    return round(np.asarray(image.convert("L")).mean() / STEP)
