"""What a scenario is."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from physdiv.hashing import digest

CATEGORIES = (
    "rigid_body",
    "fluid_dynamics",
    "soft_body",
    "fragile_materials",
    "ambiguous_stability",
    "human_containing",
    "optical_light",
    "thermal",
    "buoyancy_density",
    "granular_materials",
    "compound",
)
DIFFICULTIES = ("easy", "medium", "hard")
UNCATEGORIZED = "uncategorized"


def category_name(text: str) -> str:
    """One spelling for each category: `Rigid body` is `rigid_body`."""
    name = re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().rstrip(".").lower())
    if name == "all":
        raise ValueError('category is "all", which reports use for the total; choose another name.')
    return "compound" if name == "compound_multi_step" else name


def checked_horizon(text: str) -> str:
    if not re.search(r"[^\W\d_]", text):
        raise ValueError(f'horizon is "{text}"; give it with a unit, such as "five minutes".')
    return text.strip()


class Scenario(BaseModel):
    """One physical set-up."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    id: str
    version: int = Field(default=1, ge=1, lt=2**31)
    category: Annotated[str, AfterValidator(category_name)] = UNCATEGORIZED
    difficulty: str | None = None
    scenario: str
    context: str = ""
    horizon: Annotated[str, AfterValidator(checked_horizon)] | None = None
    source: str | None = None

    @field_validator("difficulty")
    @classmethod
    def _known_difficulty(cls, value: str | None) -> str | None:
        if value is not None and value.lower() not in DIFFICULTIES:
            raise ValueError(f'difficulty is "{value}"; use easy, medium or hard.')
        return value and value.lower()

    @property
    def hash(self) -> str:
        """Covers all that a model can be shown."""
        return digest([self.scenario, self.context, self.horizon])
