import shutil
import subprocess
from pathlib import Path

import polib
import pytest
from babel.messages.extract import extract_from_dir

import hantei as ht
from hantei.media.translation.catalogue import read_translations
from hantei.media.translation.translations import engine_files
from hantei.tools.translating.extraction import marked_messages

MORE = """
import hantei as ht
from hantei import gettext as _

# Translators: a verb.
A = ht.pgettext("door", "Open")
B = ht.ngettext("{n} coin", "{n} coins", 2).format(n=2)
C = ht.markup(_("Say \\"é\\"\\n" "twice"))
D = ht.npgettext("tool", "key", "keys", 2), ht.gettext("Play")
"""
KEYS = {("door", "Open"), ("tool", "key")} | {
    (None, text) for text in ("{n} coin", 'Say "é"\ntwice', "Play", "Hill Climb")
}


def keys_in(path):
    return {(each.msgctxt, each.msgid) for each in polib.pofile(str(path)) if not each.obsolete}


def test_it_finds_what_babel_and_xgettext_find(folder, hantei):
    folder.write("more.py", MORE)
    assert hantei("translate", "main.py")[:2] == (
        0,
        f"{Path('locale/messages.pot')}: 7 messages\n{Path('locale/ja.po')}: 3 of 7 translated\n",
    )
    assert keys_in("locale/messages.pot") == {*KEYS, (None, "Hello")}
    assert "#. Translators: a verb." in Path("locale/ja.po").read_text("utf-8")
    found = [(context, text) for *_, text, _, context in extract_from_dir(folder.path)]
    assert {(c, text if isinstance(text, str) else text[0]) for c, text in found} >= KEYS
    if shutil.which("xgettext"):
        keywords = ["-kpgettext:1c,2", "-knpgettext:1c,2,3"]
        subprocess.run(
            ["xgettext", "--from-code=UTF-8", *keywords, "main.py", "more.py"], check=True
        )
        assert keys_in("messages.po") >= KEYS


def test_a_new_language_has_its_plural_forms_and_the_ready_made_screens(folder, hantei):
    folder.write("more.py", MORE)
    assert hantei("translate", ".", "pl")[0] == 0
    polish = polib.pofile("locale/pl.po")
    assert len(polish.find("{n} coin").msgstr_plural) == 3
    polish.find("Options").msgstr = "Opcje"
    polish.save()
    assert polib.pofile("locale/ja.po").find("Options").msgstr == "設定"
    assert folder.start(language="pl").translate(ht.gettext("Options")) == "Opcje"
    if shutil.which("msgfmt"):
        for name in ("pl", "ja"):
            subprocess.run(["msgfmt", "--check", f"locale/{name}.po"], check=True)


def test_no_translation_is_lost(folder, hantei):
    source = Path("main.py").read_text()
    Path("main.py").write_text(source.replace('"Play"', '"Go"'))
    hantei("translate", "main.py")
    assert '#~ msgstr "遊ぶ"' in Path("locale/ja.po").read_text("utf-8")
    assert hantei("translate", "main.py", "--check")[0] == 1
    Path("main.py").write_text(source)
    hantei("translate", "main.py")
    written = Path("locale/ja.po").read_bytes()
    assert hantei("translate", "main.py", "--check")[0] == 0
    hantei("translate", "main.py", "ja")
    assert Path("locale/ja.po").read_bytes() == written and b'"Go"' not in written


def test_nothing_is_written_if_a_file_is_broken(folder, hantei):
    folder.write("locale/ja.po", 'msgid "Play"\nmsgstr "遊ぶ\n')
    status, _, errors = hantei("translate", "main.py", "fr")
    assert status == 2 and "ja.po, line 2" in errors
    assert [file.name for file in Path("locale").iterdir()] == ["ja.po"]


@pytest.mark.parametrize("text", ['f"Score {1}"', '"Score {}".format(1)', '"Score %d" % 1'])
def test_text_that_is_built_before_it_is_translated_is_pointed_out(folder, hantei, text):
    folder.write("more.py", f"pass\n_({text})")
    assert "more.py, line 2: this text is put together" in hantei("translate", ".")[2]


@pytest.mark.parametrize(
    ("original", "wrong"),
    [("{a}", "{b}"), ("%d left", "%s"), ("[red]a", "[赤]あ"), ("[icon=a]", "[icon=あ]")],
)
def test_the_check_finds_wrong_placeholders_and_tags(folder, hantei, original, wrong):
    folder.write("main.py", f"_({original!r})")
    for translation, status in ((f"あ{original}", 0), (wrong, 1)):
        folder.write("locale/ja.po", f'msgid "{original}"\nmsgstr "{translation}"\n')
        code, _, errors = hantei("translate", ".", "--check")
        assert (code, "ja.po, line 2" in errors) == (status, bool(status))


def test_every_message_of_the_engine_is_translated():
    source = Path(ht.__file__).parent / "engine"
    used = {(each.context, each.text) for each in marked_messages(source, pytest.fail)}
    for [file] in engine_files().values():
        entries, faults = read_translations(file)
        assert (entries.keys(), faults) == (used, [])


def test_it_follows_another_name_and_both_sides_of_a_choice(tmp_path):
    (tmp_path / "main.py").write_text(
        "from hantei import gettext as tr, pgettext as in_context\n"
        'tr("Won" if won else "Lost" if lost else name)\n'
        'in_context("door", "Shut" if shut else "Open")\n'
        'tr(ht.markup("[red]No"))\n'
    )
    warnings = []
    found = [each[:2] for each in marked_messages(tmp_path, warnings.append)]
    assert found == [(None, "Won"), (None, "Lost"), ("door", "Shut"), ("door", "Open")]
    assert len(warnings) == 1 and "line 4: this text is marked up before" in warnings[0]
