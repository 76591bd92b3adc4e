"""The settings of training a video judge. The defaults are PhyJudge's, on a base that a CPU can tune."""

from dataclasses import dataclass

from physdiv import defaults
from physdiv.bounds import require_at_least
from physdiv.errors import BadInput


@dataclass(frozen=True)
class VideoRecipe:
    base: str = defaults.SMALL_READER
    epochs: float = 1
    learning_rate: float = 1e-4
    rank: int = 32
    alpha: int = 64
    dropout: float = 0.05
    batch_size: int = 4
    fps: float = 2
    # The side at which a SmolVLM reads a frame. Half its usual one is a quarter of the work.
    tile: int = 256
    seed: int = 0
    # The weight of a second loss, on ranking two clips of one caption. PhyJudge has none.
    contrast: float = 0

    def __post_init__(self) -> None:
        require_at_least(
            self, epochs=0.01, learning_rate=1e-9, rank=1, alpha=1, batch_size=1, fps=0.01, seed=0, contrast=0
        )
        if not 0 <= self.dropout < 1:
            raise BadInput(f"--dropout is {self.dropout}; use a share below 1.")
        if self.tile not in range(64, 513, 64):
            raise BadInput(f"--tile is {self.tile}; use a multiple of 64 up to 512.")
