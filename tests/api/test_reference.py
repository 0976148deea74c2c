"""The built API reference has every public name, with words on it, and nothing private."""

import html
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LISTED = (ROOT / "tests" / "public_api.txt").read_text("utf-8")
NAMES = {name for name in re.findall(r"^ht\.([\w.]+)", LISTED, re.M) if "__" not in name}


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]+>", "", markup))


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    """From each name in the reference to the HTML under its heading."""
    site = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", site]
    subprocess.run(command, cwd=ROOT, check=True)
    found = {}
    for page in (site / "reference").glob("*.html"):
        article = page.read_text("utf-8").split("</article>")[0]
        parts = re.split(r'<h\d id="hantei\.([\w.]+)"[^>]*>', article)
        found.update(zip(parts[1::2], parts[2::2], strict=True))
    return found


def test_it_has_the_public_names_and_no_others(entries):
    assert entries.keys() - {"palette", "testing"} == NAMES


def test_every_name_is_described(entries):
    blank = [
        name
        for name, entry in entries.items()
        if not re.search(r"<p>", entry) and not name.startswith("palette.")
    ]
    assert blank == []


def test_no_private_name_shows(entries):
    leaks = {name: re.findall(r"\b_\w+", text_of(entry)) for name, entry in entries.items()}
    assert {name: found for name, found in leaks.items() if found} == {}


def test_constructors_show_as_listed(entries):
    for name, arguments in re.findall(r"^ht\.([A-Z]\w+)(\(.*\))?(?:: \w+)?$", LISTED, re.M):
        signature = re.search(r'<div class="doc-signature.*?</div>', entries[name], re.S)
        shown = text_of(signature[0]) if signature else ""
        assert (f"{name}(" in shown) == (arguments not in ("", "()")), name
        assert ("*," in shown) == ("*," in arguments), name


def test_examples_are_shown_as_code(entries):
    assert ">>> Box(0, 0, 10, 20).scaled(0.5)" in text_of(entries["Box"])
