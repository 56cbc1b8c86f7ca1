"""A sensor's frames: a folder of 16-bit PNG files, or lossless video."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from pathlib import Path
from typing import NamedTuple, Protocol

import av
import cv2
import numpy as np

from clinrules.engine import ClinrulesError
from clinrules.extractors.hygiene.arrays import Depth
from clinrules.extractors.hygiene.columns import read_columns
from clinrules.extractors.hygiene.unit import Intrinsics, Unit

TIMESTAMPS = "timestamps.csv"
_VIDEOS = (".mkv", ".avi", ".nut")
_PNG_16_BIT_GREY = b"\x10\x00"
_PNG_END = b"IEND"
_CORRUPT = "corrupt frames"


class BadFrame(Exception):
    """Its message says what such frames are, in the plural."""


class Frame(NamedTuple):
    time: float
    read: Callable[[], Depth]


class Recording(Protocol):
    first: float
    last: float

    def frames(self, start: float, end: float) -> Iterator[Frame]:
        """Yield the frames of a period. `start` may go back within the last period, no further."""


def open_recording(folder: Path, unit: Unit, name: str) -> Recording | None:
    """Return nothing for a sensor that left no frames."""
    videos = (path for suffix in _VIDEOS if (path := folder / f"{name}{suffix}").is_file())
    if video := next(videos, None):
        return _Video(video, unit, name)
    pictures = _Pictures(folder / name, unit, name)
    return pictures if pictures.first <= pictures.last else None


def sample(recording: Recording, start: float, end: float, count: int = 40) -> list[Depth]:
    """Return readable frames from all over a period."""
    found = {}
    for moment in np.linspace(start, end, count, endpoint=False):
        try:
            if frame := next(recording.frames(moment, end), None):
                found[frame.time] = frame.read()
        except BadFrame:
            continue
    return [depth for depth in found.values() if depth.any()]


def _check_size(width: int, height: int, lens: Intrinsics) -> None:
    if (width, height) != (lens.width, lens.height):
        raise BadFrame(
            f"frames of {width}x{height} pixels; the unit file says {lens.width}x{lens.height}"
        )


class _Pictures:
    def __init__(self, folder: Path, unit: Unit, name: str) -> None:
        self._folder, self._sensor, self._zone = folder, unit.sensors[name], unit.timezone
        self.first, self.last = inf, -inf
        for time, _ in self._index():
            self.first, self.last = min(self.first, time), max(self.last, time)
        self._unread = self._index()
        self._held: list[tuple[float, str]] = []
        self._end = -inf

    def _index(self) -> Iterator[tuple[float, str]]:
        if (self._folder / TIMESTAMPS).is_file():
            yield from read_columns(self._folder / TIMESTAMPS, ("time", "file"), self._zone)
            return
        names = [path.name for path in self._folder.glob("*.[pP][nN][gG]")]
        numbers = [re.search(r"\d+(?=\D*$)", name) for name in names]
        if names and not (self._sensor.start and all(numbers)):
            raise ClinrulesError(
                f"{self._folder} needs a {TIMESTAMPS} with the columns file and time, or else "
                'numbered frames and the sensor\'s "start" and "fps" in the unit file.'
            )
        order = sorted((int(n[0]), name) for n, name in zip(numbers, names, strict=True) if n)
        start = self._sensor.start.timestamp() if self._sensor.start else 0
        yield from ((start + (n - order[0][0]) / self._sensor.fps, name) for n, name in order)

    def frames(self, start: float, end: float) -> Iterator[Frame]:
        if end > self._end:
            self._held, self._end = [row for row in self._held if row[0] >= start], end
            while not self._held or self._held[-1][0] < end:
                self._held.append(next(self._unread, (inf, "")))
        for time, name in self._held:
            if start <= time < end:
                yield Frame(time, partial(self._read, name))

    def _read(self, name: str) -> Depth:
        try:
            data = (self._folder / name).read_bytes()
        except (OSError, ValueError):
            raise BadFrame("frames whose files are missing or unreadable") from None
        if data[12:16] != b"IHDR" or _PNG_END not in data[-12:]:
            raise BadFrame(_CORRUPT)
        if data[24:26] != _PNG_16_BIT_GREY:
            raise BadFrame("frames that are not 16-bit grey")
        width, height = int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
        _check_size(width, height, self._sensor.intrinsics)
        depth = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_ANYDEPTH)
        if depth is None:
            raise BadFrame(_CORRUPT)
        return np.asarray(depth, np.uint16)


class _Video:
    def __init__(self, path: Path, unit: Unit, name: str) -> None:
        self._path, self._lens = path.resolve(), unit.sensors[name].intrinsics
        if not (start := unit.sensors[name].start):
            raise ClinrulesError(f'To place {path} in time, give its sensor a "start".')
        try:
            with av.open(self._path) as video:
                stream = video.streams.video[0]
                stamps = (packet.pts for packet in video.demux(stream) if packet.pts is not None)
                self._tick = float(stream.time_base or 0)
                self._zero = next(stamps)
                last = max(stamps, default=self._zero)
        except (av.FFmpegError, IndexError, StopIteration):
            raise BadFrame(f"frames in {path.name} that cannot be read as video") from None
        self.first = start.timestamp()
        self.last = self.first + (last - self._zero) * self._tick

    def frames(self, start: float, end: float) -> Iterator[Frame]:
        with av.open(self._path) as video:
            stream = video.streams.video[0]
            video.seek(self._zero + int(max(start - self.first, 0) / self._tick), stream=stream)
            for packet in video.demux(stream):
                if packet.pts is None:
                    continue
                time = self.first + (packet.pts - self._zero) * self._tick
                if time >= end:
                    return
                try:
                    pictures = packet.decode()
                except av.FFmpegError:
                    pictures = []
                if time >= start:
                    yield Frame(time, partial(self._read, pictures))

    def _read(self, pictures: list[av.VideoFrame]) -> Depth:
        if not pictures or pictures[0].is_corrupt:
            raise BadFrame(_CORRUPT)
        if not pictures[0].format.name.startswith("gray16"):
            raise BadFrame("frames that are not 16-bit grey")
        _check_size(pictures[0].width, pictures[0].height, self._lens)
        return np.ascontiguousarray(pictures[0].to_ndarray(), np.uint16)
