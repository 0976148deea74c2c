"""The fuzzers' seeds stay good files, and what the fuzzers have found stays mended."""

from pathlib import Path

import pytest

from tests.fuzz.targets import TARGETS

FINDINGS = sorted(Path(__file__).parent.glob("findings/*/*"))


@pytest.mark.parametrize("name", TARGETS)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_every_seed_is_accepted(name, tmp_path):
    seeds = TARGETS[name].seeds()
    assert seeds
    for file, content in seeds.items():
        TARGETS[name].read(file, content, tmp_path)


@pytest.mark.parametrize("path", FINDINGS, ids=lambda path: f"{path.parent.name}/{path.name}")
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_finding_loads_or_raises_a_documented_error(path, tmp_path):
    TARGETS[path.parent.name].run(path.read_bytes(), tmp_path)
