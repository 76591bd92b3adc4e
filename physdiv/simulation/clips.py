"""Short clips of the twins' scenes that obey the laws, and clips that each break one."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from physdiv.files import replacing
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


def render_clips(folder: Path, scenes_a_family: int, seed: int) -> Iterator[dict[str, Any]]:
    """Yields a row for each clip and law. Each broken clip has a lawful one of the same scene beside it."""
    for family in FAMILIES.values():
        chance = random.Random(f"clips {seed} {family.name}")
        for number in range(scenes_a_family):
            numbers = draw_twins(family, chance)[0]
            scene, vanishes_at = family.scene(numbers), chance.randint(2, _FRAMES - 2)
            for law in (law for law in LAWS if _shows(scene, law)):
                for broken, score in ((None, OBEYS), (law, BREAKS)):
                    name = f"{family.name}_{seed}_{number}_{broken or 'lawful'}.mp4"
                    if not (folder / name).exists():
                        _write_clip(folder / name, scene, broken, vanishes_at)
                    caption = family.texts(numbers)[0]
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


def _write_clip(path: Path, scene: Scene, broken: str | None, vanishes_at: int) -> None:
    import av

    world = _world(scene, broken)
    with (
        world.camera(_PIXELS) as pixels,
        replacing(path) as temporary,
        av.open(str(temporary), "w", format="mp4") as container,
    ):
        stream = container.add_stream("libx264", _FRAMES_A_SECOND, width=_PIXELS, height=_PIXELS, pix_fmt="yuv420p")
        for position in range(_FRAMES):
            if broken == "persistence" and position == vanishes_at:
                world.hide_mover()
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels())))
            world.advance(_SIMULATED_SECONDS_A_FRAME)
        container.mux(stream.encode())
