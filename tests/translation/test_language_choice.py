import json
import plistlib
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import hantei as ht
from hantei import gettext as _
from hantei.engine.core.compatibility import OF_FORMAT
from hantei.engine.replay.reading import read_replay
from hantei.engine.runtime import session
from hantei.engine.runtime.session import Session
from hantei.engine.runtime.setup import RunFlags, Setup
from hantei.media.platforms.desktop.languages import system_languages
from hantei.media.text import system_fonts
from hantei.tools.replay_game import setup_of_file

BLOCKS = Path(__file__).parents[1] / "media/fixtures/blocks.ttf"


def tap(game, *buttons):
    for button in buttons:
        game.step({button})
        game.step()


def labels(game):
    return [game.translate(item.label) for item in game.scene.first(ht.Menu).items]


def pixels(game):
    return game.render().get_buffer().raw


def on_system(monkeypatch, wishes, setup, **flags):
    monkeypatch.setattr(session, "system_languages", lambda: wishes)
    return Session(setup, RunFlags(headless=True, steps=1, **flags)).run().settings.language


def saved(code):
    return {"hantei": {"settings": {"language": code}}}


@pytest.mark.parametrize(
    ("wishes", "flags", "language"),
    [
        (["ja_JP.UTF-8"], {}, "ja"),
        (["fr-FR", "ja-JP", "en"], {}, "ja"),
        (["en-GB", "ja"], {}, "en"),
        (["zh-Hant-HK"], {}, "zh_TW"),
        (["zh-CN", "C"], {}, "en"),
        (["ja"], {"saved": saved("en")}, "en"),
        (["ja"], {"saved": saved("de")}, "ja"),
        (["ja"], {"saved": saved(["en"])}, "ja"),
        (["en"], {"saved": saved("en"), "language": "ja"}, "ja"),
    ],
)
def test_the_flag_then_the_player_then_the_system(folder, monkeypatch, wishes, flags, language):
    folder.write("locale/zh_TW.po", "")
    assert on_system(monkeypatch, wishes, setup_of_file(Path("main.py")), **flags) == language


def test_a_game_with_one_language_keeps_it_on_any_system(monkeypatch):
    assert on_system(monkeypatch, ["ja"], Setup(ht.Scene)) == "en"
    assert on_system(monkeypatch, ["en"], Setup(ht.Scene, source_language="ja")) == "ja"
    assert labels(ht.Game(ht.OptionsScreen))[-2:] == ["Keys", "Back"]
    assert labels(ht.Game(ht.OptionsScreen, source_language="ja"))[-2:] == ["キー設定", "戻る"]


def test_the_systems_are_asked_in_their_own_ways(monkeypatch, tmp_path):
    for name, value in {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "de_DE", "LANG": "C"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["ja-JP", "en"]}, fmt=plistlib.FMT_BINARY))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        on_macos = system_languages()
        patch.setattr(sys, "platform", "linux")
        patch.setenv("LANGUAGE", "pt_BR:pt")
        on_linux = system_languages()
    assert (on_macos, on_linux) == (["ja-JP", "en"], ["pt_BR", "pt", "de_DE"])


def test_the_option_changes_open_screens_at_once_and_rewinds(folder):
    game, japanese = folder.start(), folder.start(language="ja")
    for each in (game, japanese):
        tap(each, "down", "down", "a", "up", "up")
    english = pixels(game)
    tap(game, "right")
    tap(japanese, "y")
    assert pixels(game) == pixels(japanese) != english
    assert (game.saved, japanese.saved) == (saved("ja"), {})
    game.rewind(2)
    assert (pixels(game), game.settings.language) == (english, "en")
    tap(japanese, "right", "b")
    assert labels(japanese) == ["Play", "Records", "Options", "Quit"]


def test_a_replay_of_the_first_format_has_no_row_for_the_language(folder):
    setup = replace(setup_of_file(Path("main.py")), compatibility=OF_FORMAT[1])
    game = setup.new_game()
    tap(game, "down", "down", "a")
    assert labels(game) == ["Music", "Sounds", "Full screen", "Screen shake", "Keys", "Back"]


def test_a_replay_keeps_the_language_that_it_was_played_in(hantei, monkeypatch):
    def run(system, *arguments):
        monkeypatch.setattr(session, "system_languages", lambda: [system])
        status, output, errors = hantei(*arguments, "--json")
        assert status == 0, errors
        return json.loads(output)

    flags = ["run", "main.py", "--demo", "--headless", "--steps", 100, "--seed", 1]
    japanese = run("ja", *flags, "--record", "run.replay")
    assert read_replay(Path("run.replay")).language == "ja"
    assert run("en", *flags)["score"] * len("やあ") == japanese["score"] * len("Hello") > 0
    assert run("en", *flags, "--language", "ja") == japanese
    replayed = run("en", "replay", "run.replay", "--game", "main.py", "--headless")
    assert replayed["checksum"] == japanese["checksum"]


def test_a_language_that_is_no_code_or_that_the_game_lacks(hantei):
    flags = ["run", "main.py", "--headless", "--steps", 1, "--language"]
    status, _output, errors = hantei(*flags, "Japanese")
    assert status == 2 and "Did you mean 'ja'?" in errors
    status, _output, errors = hantei(*flags, "fr")
    assert status == 0 and "no locale/fr.po. Its languages are: en, ja." in errors


def test_scenes_in_a_package_find_the_games_translations(folder):
    folder.write("main.py", "import hantei as ht, cave_scenes.cave as c\nht.run(c.Cave)")
    folder.write("cave_scenes/cave.py", "import hantei as ht\nclass Cave(ht.Scene): pass")
    assert folder.start(language="ja").translate(_("Play")) == "遊ぶ"


def test_with_no_japanese_font_the_original_is_drawn_unless_the_game_has_one(monkeypatch):
    monkeypatch.setattr(system_fonts, "installed_fonts", list)
    english = pixels(ht.Game(ht.PauseScreen))
    with pytest.warns(UserWarning, match="No font has the letters of Japanese"):
        assert pixels(ht.Game(ht.PauseScreen, language="ja")) == english
    with pytest.warns(UserWarning, match="No installed font has"):  # It has only five kanji.
        assert pixels(ht.Game(ht.PauseScreen, language="ja", font=["built-in", BLOCKS])) != english
