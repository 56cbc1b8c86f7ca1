"""A network as a function of arrays, and the blueprint from which either runtime builds it."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeAlias

from numpy.typing import NDArray

if TYPE_CHECKING:
    from torch import Tensor, nn

Array: TypeAlias = NDArray[Any]
Way: TypeAlias = Literal["fast", "reference"]


class Network(Protocol):
    runtime: str
    """What runs it, and in which precision, for the record."""

    def __call__(self, *inputs: Array) -> Sequence[Array]: ...


class Built(NamedTuple):
    module: "nn.Module"
    examples: Sequence[tuple["Tensor", ...]]
    """Inputs that differ in size along every axis that can."""


class Blueprint(NamedTuple):
    """Names a network without importing torch, which takes longer than all the rest of a start."""

    definition: str
    """A Python module with `build(folder) -> Built`."""
    folder: Path
    int8: bool = False

    def build(self) -> Built:
        built: Built = import_module(self.definition).build(self.folder)
        return built
