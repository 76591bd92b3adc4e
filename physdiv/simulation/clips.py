"""Short clips of the twins' scenes that obey the laws, and clips that each break one."""

import random
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from physdiv.files import replacing
from physdiv.hashing import digest
from physdiv.simulation.families import FAMILIES
from physdiv.simulation.parts import Scene
from physdiv.simulation.twins import draw_twins
from physdiv.simulation.world import World

LAWS = ("gravity", "impenetrability", "persistence")
OBEYS, BREAKS = 5, 1
_FRAMES, _FRAMES_A_SECOND, _PIXELS = 8, 4, 256
# In slow motion: at 2 frames a second, a real fall would be over before the second frame.
_SIMULATED_SECONDS_A_FRAME = 0.075
_VISIBLE_CENTIMETRES = 10
# The camera moves by up to this share of the scene, so that a judge cannot learn where in the frame to look.
_CAMERA_SHIFT = 0.06


@dataclass(frozen=True)
class _Take:
    """What a scene's lawful and broken clips share."""

    scene: Scene
    vanishes_at: int
    right: float
    up: float
    mirrored: bool


def render_clips(folder: Path, scenes_a_family: int, seed: int) -> Iterator[dict[str, Any]]:
    """Yields a row for each clip and law. Each broken clip has a lawful one of the same scene beside it."""
    for family in FAMILIES.values():
        chance = random.Random(f"clips {seed} {family.name}")
        for _ in range(scenes_a_family):
            numbers = draw_twins(family, chance)[0]
            scene, caption = family.scene(numbers), family.texts(numbers)[0]
            right, up = (round(chance.uniform(-_CAMERA_SHIFT, _CAMERA_SHIFT) * scene.side, 1) for _ in range(2))
            mirrored = chance.random() < 0.5 and not re.search(r"\b(left|right)\b", caption)
            take = _Take(scene, chance.randint(2, _FRAMES - 2), right, up, mirrored)
            for law in (law for law in LAWS if _shows(scene, law)):
                for broken, score in ((None, OBEYS), (law, BREAKS)):
                    name = f"{family.name}_{digest(asdict(take))}_{broken or 'lawful'}.mp4"
                    if not (folder / name).exists():
                        _write_clip(folder / name, take, broken)
                    yield {"video": name, "criterion": law, "score": score, "caption": caption, "family": family.name}


def _world(scene: Scene, broken: str | None) -> World:
    world = World(scene)
    if broken == "gravity":
        world.reverse_gravity()
    elif broken == "impenetrability":
        world.let_pass_through()
    return world


def _shows(scene: Scene, law: str) -> bool:
    """Whether breaking the law moves the object visibly; a seesaw, say, has nothing to pass through."""
    lawful, broken = (_world(scene, name).advance((_FRAMES - 2) * _SIMULATED_SECONDS_A_FRAME) for name in (None, law))
    return law == "persistence" or abs(lawful.z[-1] - broken.z[-1]) > _VISIBLE_CENTIMETRES


def _write_clip(path: Path, take: _Take, broken: str | None) -> None:
    import av

    world = _world(take.scene, broken)
    world.move_camera(take.right, take.up, widened=1 + 2 * _CAMERA_SHIFT)
    with (
        world.camera(_PIXELS) as pixels,
        replacing(path) as temporary,
        av.open(str(temporary), "w", format="mp4") as container,
    ):
        stream = container.add_stream("libx264", _FRAMES_A_SECOND, width=_PIXELS, height=_PIXELS, pix_fmt="yuv420p")
        for position in range(_FRAMES):
            if broken == "persistence" and position == take.vanishes_at:
                world.hide_mover()
            frame = pixels()[:, ::-1].copy() if take.mirrored else pixels()
            container.mux(stream.encode(av.VideoFrame.from_ndarray(frame)))
            world.advance(_SIMULATED_SECONDS_A_FRAME)
        container.mux(stream.encode())
