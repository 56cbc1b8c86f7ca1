import pytest

from clinrules.api.hygiene.settings import BUILT_IN_PACK, limits_of
from clinrules.engine import load_pack
from clinrules.extractors.hygiene.simulation.filming import Simulation


@pytest.fixture(scope="session")
def ward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ward")
    Simulation(seed=2, minutes=0.9).write(folder, limits_of(load_pack(BUILT_IN_PACK)))
    return folder


@pytest.fixture
def copy(ward, tmp_path):
    """A copy to damage. Its frames are links, so unlink one before writing to it."""
    folder = tmp_path / "copy"
    for path in (path for path in ward.rglob("*") if path.is_file()):
        twin = folder / path.relative_to(ward)
        twin.parent.mkdir(parents=True, exist_ok=True)
        twin.symlink_to(path) if path.suffix == ".png" else twin.write_bytes(path.read_bytes())
    return folder
