"""Starbloom in Japanese."""

from pathlib import Path

import pytest

import hantei as ht
from hantei import cli
from hantei.games import vertical_shooter
from hantei.games.vertical_shooter.title import Title
from tests.games.player import choose
from tests.games.vertical_shooter_play import beat_boss, wait_for_result

FOLDER = Path(vertical_shooter.__file__).parent


def test_every_message_is_translated(monkeypatch):
    monkeypatch.setattr("sys.argv", ["hantei", "translate", str(FOLDER), "--check"])
    with pytest.raises(SystemExit) as stop:
        cli.main()
    assert stop.value.code == 0


def test_every_letter_is_in_jis_x_0208_which_all_japanese_fonts_have():
    text = (FOLDER / "locale" / "ja.po").read_text("utf-8")
    assert text.encode("shift_jis", "replace").decode("shift_jis") == text


def test_the_language_changes_no_rule_and_no_record():
    endings = []
    for language in ("en", "ja"):
        game = ht.Game(Title, seed=1, language=language)
        choose(game, "Play on Easy")
        beat_boss(game)
        wait_for_result(game)
        choose(game, "Next stage")
        endings.append((game.checksum(), game.saved))
    assert endings[0] == endings[1]
    assert game.translate(game.scene.entry.table) == "残り火の谷（イージー）"
