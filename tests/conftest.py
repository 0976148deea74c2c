import os
import sys

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test touches the player's saves."""
    folder = tmp_path_factory.getbasetemp() / "data" / os.urandom(6).hex()
    monkeypatch.setenv("HANTEI_DATA", str(folder))
    return folder


@pytest.fixture(autouse=True)
def own_modules(monkeypatch):
    """A game's modules, such as its `music`, do not outlast the test that loaded it."""
    before = [*sys.path]
    yield
    added = tuple(os.path.join(folder, "") for folder in sys.path if folder not in before)
    if added:
        sys.path[:] = before
        for name, module in list(sys.modules.items()):
            file = getattr(module, "__dict__", {}).get("__file__") or ""
            if str(file).startswith(added) and not name.startswith(("__", "hantei", "tests")):
                del sys.modules[name]


@pytest.fixture(scope="session")
def japanese_font():
    """Without one, games stay in English. `.ci/run` installs one."""
    from hantei.media.text.typesetter import Typesetter

    if not Typesetter().can_draw("日本語", None):
        pytest.skip("no Japanese font is installed")
