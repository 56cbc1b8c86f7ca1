"""The unit file: floor plan, doors, dispensers and sensors. docs/hand-hygiene.md explains it."""

import re
from datetime import datetime, time
from math import dist
from typing import Annotated, Literal, Self, TypeAlias
from zoneinfo import ZoneInfo

from pydantic import AwareDatetime, BeforeValidator, Field, PositiveInt, model_validator

from clinrules.engine import Frozen

UNIT_FILE = "unit.yaml"
MAX_EXTENT_M = 300

Label: TypeAlias = Annotated[str, Field(pattern=r"^\w[^/\\\x00-\x1f]*$", max_length=80)]
Metres: TypeAlias = Annotated[float, Field(ge=-MAX_EXTENT_M, le=MAX_EXTENT_M)]
Degrees: TypeAlias = Annotated[float, Field(ge=-360, le=360)]
Clock: TypeAlias = Annotated[time, BeforeValidator(lambda it: re.sub(r"^(?=\d:)", "0", str(it)))]
Point: TypeAlias = tuple[Metres, Metres]
Outline: TypeAlias = Annotated[tuple[Point, ...], Field(min_length=3, max_length=200)]


class Door(Frozen):
    room: Label
    between: tuple[Point, Point]

    @model_validator(mode="after")
    def _is_as_wide_as_a_door(self) -> Self:
        if not 0.5 <= dist(*self.between) <= 6:
            raise ValueError("a door's posts are 0.5 to 6 metres apart")
        return self


class Dispenser(Frozen):
    at: Point
    height: float = Field(default=1.15, ge=0.5, le=2)
    facing: Degrees


class Intrinsics(Frozen):
    width: int = Field(ge=32, le=2048)
    height: int = Field(ge=32, le=2048)
    fx: float = Field(ge=20)
    fy: float = Field(ge=20)
    cx: float
    cy: float


class Sensor(Frozen):
    at: Point
    height: float = Field(ge=1.5, le=10)
    heading: Degrees
    tilt: float = Field(ge=10, le=110)
    roll: float = Field(default=0, ge=-45, le=45)
    intrinsics: Intrinsics
    reach: float = Field(default=6, ge=1, le=12)
    fps: float = Field(default=10, ge=4, le=120)
    start: AwareDatetime | None = None


class Site(Frozen):
    """What a report needs to know of a unit, whichever sensors watch it."""

    name: Label
    timezone: ZoneInfo = ZoneInfo("UTC")
    shifts: dict[Label, Clock] = Field(default={"day": time(7), "night": time(19)}, min_length=1)
    monthly_target: PositiveInt = 200

    def shift(self, moment: datetime) -> str:
        clock = moment.astimezone(self.timezone).time()
        starts = sorted((start.replace(tzinfo=None), name) for name, start in self.shifts.items())
        return ([starts[-1]] + [each for each in starts if each[0] <= clock])[-1][1]


class Unit(Site):
    origin: Literal["recorded", "simulated"] = "recorded"
    rooms: dict[Label, Outline] = Field(min_length=1)
    corridors: dict[Label, Outline] = Field(min_length=1)
    entrances: tuple[tuple[Point, Point], ...] = ()
    doors: dict[Label, Door] = Field(min_length=1)
    dispensers: dict[Label, Dispenser] = Field(min_length=1)
    sensors: dict[Label, Sensor] = Field(min_length=1)
