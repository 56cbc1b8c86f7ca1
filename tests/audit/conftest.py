import pytest
from records import KEY

from clinrules.audit.trail.database import Database
from clinrules.audit.trail.trail import Trail


@pytest.fixture
def empty_trail(database_url, tmp_path):
    trail = Trail(Database(database_url), KEY, tmp_path / "checkpoints")
    yield trail
    trail.database.close()
