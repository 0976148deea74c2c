"""Every Python block of the manual and the READMEs runs."""

import re
import shutil
import sys
import textwrap
from pathlib import Path
from types import ModuleType

import pytest
from markdown import Markdown

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^( *)```(?:python|py)\b[^\n]*\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
WHOLE_FILE = re.compile(r'--8<-- "([^":]+)"\s*')
PAGES = [
    page
    for page in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
    if BLOCK.search(page.read_text("utf-8"))
]


def with_snippets(code):
    settings = {"base_path": [str(ROOT)], "check_paths": True, "dedent_subsections": True}
    markdown = Markdown(
        extensions=["pymdownx.snippets"], extension_configs={"pymdownx.snippets": settings}
    )
    return "\n".join(markdown.preprocessors["snippet"].run(code.split("\n")))


def run_page(page, folder, monkeypatch):
    """Run its blocks in order, in one namespace, in a copy of docs/assets."""
    shutil.copytree(ROOT / "docs" / "assets", folder)
    monkeypatch.chdir(folder)
    module = ModuleType("__main__")
    monkeypatch.setitem(sys.modules, "__main__", module)
    text = page.read_text("utf-8")
    for block in BLOCK.finditer(text):
        code = textwrap.dedent(block[2])
        # An included file finds its levels and pictures beside itself.
        included = WHOLE_FILE.fullmatch(code)
        module.__file__ = str(ROOT / included[1] if included else folder / "main.py")
        # Blank lines first, so that a traceback gives the line of the page.
        padding = "\n" * text.count("\n", 0, block.start(2))
        exec(compile(padding + with_snippets(code), str(page), "exec"), vars(module))


@pytest.mark.filterwarnings("error::UserWarning:__main__")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_block_runs(page, player, tmp_path, monkeypatch):
    run_page(page, tmp_path / "game", monkeypatch)


def test_a_fault_in_a_game_on_a_page_is_found(player, tmp_path, monkeypatch):
    page = tmp_path / "page.md"
    page.write_text(
        "```python\nimport hantei as ht\n```\n\n"
        '!!! note\n    ```python title="main.py"\n'
        "    class Play(ht.Scene):\n        def draw(self, canvas):\n            1 / 0\n"
        "    ht.run(Play)\n    ```\n"
    )
    with pytest.raises(ZeroDivisionError) as caught:
        run_page(page, tmp_path / "game", monkeypatch)
    assert caught.traceback[-1].lineno + 1 == 9
