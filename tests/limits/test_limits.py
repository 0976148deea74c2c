"""Past a limit comes a quick refusal. The cases load in a process that a blow-up may end."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from PIL import Image

import hantei as ht
from hantei.levels.formats.image_size import declared_size
from tests.limits.oversized import CASES

SECONDS = 10  # of CPU time. The slowest takes about one, most of it in writing the file.


def test_every_loader_refuses_quickly(tmp_path):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    run = subprocess.run(
        [sys.executable, "-m", "tests.limits.oversized"],
        cwd=tmp_path,
        env=environment | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        timeout=600,
    )
    shutil.rmtree(tmp_path)
    assert run.returncode == 0, run.stderr.decode(errors="replace")
    results = [json.loads(line) for line in run.stdout.splitlines() if line.startswith(b"[")]
    assert [name for name, *_ in results] == list(CASES)
    assert {name: said for name, said, _ in results if CASES[name][1] not in said} == {}
    assert {name: seconds for name, _, seconds in results if seconds > SECONDS} == {}
    if sys.platform != "linux":
        pytest.skip("the refusals and their times hold, but memory is capped only on Linux")


@pytest.mark.parametrize(
    ("ending", "options"),
    [
        *(
            (ending, {})
            for ending in ("png", "gif", "bmp", "jpg", "tga", "pcx", "ppm", "tif", "webp")
        ),
        ("jpg", {"progressive": True, "comment": b"\xff\xc0 is no marker here"}),
        ("gif", {"comment": b"a, b", "transparency": 0}),
        ("webp", {"lossless": True}),
        ("webp", {"exif": b"Exif\0\0II*\0"}),
    ],
)
def test_a_header_is_read_as_pillow_wrote_it(tmp_path, ending, options):
    path = tmp_path / f"picture.{ending}"
    Image.new("RGB", (300, 7), "red").save(path, **options)
    assert declared_size(path.read_bytes(), path.name) == (300, 7)


@pytest.mark.parametrize(
    "attributes", ['width="30" height="7.0px"', 'viewBox="0,0 30 7"', 'width="1in" height="9pt"']
)
def test_an_svg_is_measured_as_it_is_loaded(tmp_path, attributes):
    path = tmp_path / "picture.svg"
    path.write_text(f'<svg stroke-width="99999" {attributes}><rect width="5" height="5"/></svg>')
    assert declared_size(path.read_bytes(), path.name) == ht.Image.load(path).size


def test_a_long_strip_is_within_the_limit(tmp_path):
    pygame.image.save(pygame.Surface((65_535, 2)), tmp_path / "strip.png")
    assert ht.Image.load(tmp_path / "strip.png").size == (65_535, 2)
