"""What the manual says where it cannot play. tests/web has the rest."""

import importlib
from pathlib import Path
from types import SimpleNamespace

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def hook(monkeypatch):
    monkeypatch.syspath_prepend(DOCS / "hooks")
    return importlib.import_module("playable")


def built(hook, name):
    page = SimpleNamespace(file=SimpleNamespace(src_uri=name))
    return hook.on_page_markdown((DOCS / name).read_text("utf-8"), page)


def test_without_the_runtime_the_pages_say_how_to_get_it(hook, monkeypatch, tmp_path):
    monkeypatch.setattr(hook, "has_runtime", lambda: False)
    hook.on_pre_build()
    for name in ["try-it.md", *(f"games/{game}.md" for game in hook.GAMES)]:
        assert "python dev.py web" in built(hook, name)
    assert "play/" not in built(hook, "index.md")
    assert "Try this step" not in built(hook, "tutorials/paddle.md")
    hook.on_post_build(SimpleNamespace(site_dir=tmp_path))
    assert not any(tmp_path.iterdir())


def test_without_npm_there_are_games_but_no_editor(hook, monkeypatch, tmp_path):
    monkeypatch.setattr(hook, "has_runtime", lambda: True)
    monkeypatch.setenv("PATH", str(tmp_path))
    hook.on_pre_build()
    assert "Install Node.js" in built(hook, "try-it.md")
    assert "play/paddle/index.html" in built(hook, "games/paddle.md")


def test_the_editor_s_packages_are_pinned_by_hash_and_name_no_host():
    lock = (DOCS / "try-it" / "package-lock.json").read_text("utf-8")
    assert lock.count('"integrity"') == lock.count('"node_modules/') > 0
    assert "://" not in lock
