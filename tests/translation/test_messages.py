import copy
import gettext
import json
import pickle
import shutil
import subprocess
from types import SimpleNamespace

import pygame
import pytest

import hantei as ht
from hantei import gettext as _

pytestmark = pytest.mark.filterwarnings("error")

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "{n} coin"
msgid_plural "{n} coins"
msgstr[0] "jedna moneta"
msgstr[1] "{n} monety"
msgstr[2] "{n} monet"

msgctxt "state"
msgid "Open"
msgstr "Otwarte"

msgid "Open"
msgstr "Otwórz"

msgctxt "tool"
msgid "key"
msgid_plural "keys"
msgstr[0] "klucz"
msgstr[1] "klucze"
msgstr[2] "kluczy"

msgid "{} beats {}"
msgstr "{1} przegrywa z {0}"

msgid "%s has %d"
msgstr "%s ma %d"

msgid "Say \"hi\"\n"
msgstr "Powiedz "
"\"cześć\"\n"

#, fuzzy
msgid "Guess"
msgstr "Zgadnij"

msgid "Empty"
msgstr ""

#~ msgid "Gone"
#~ msgstr "Brak"
"""


@pytest.fixture(params=["pl.po", "pl.mo", "pl/LC_MESSAGES/game.mo"])
def polish(request, folder):
    source = folder.write("pl.po", POLISH)
    target = folder.write(f"locale/{request.param}", source.read_bytes())
    if target.suffix == ".mo":
        if not shutil.which("msgfmt"):
            pytest.skip("msgfmt is not installed")
        subprocess.run(["msgfmt", "-o", target, source], check=True)
    return folder.start(language="pl").translate


def test_plurals_contexts_and_what_has_no_translation(polish):
    coins = [polish(ht.ngettext("{n} coin", "{n} coins", n).format(n=n)) for n in (1, 2, 12, 22)]
    assert coins == ["jedna moneta", "2 monety", "12 monet", "22 monety"]
    assert (polish(_("Open")), polish(ht.pgettext("state", "Open"))) == ("Otwórz", "Otwarte")
    assert polish(ht.npgettext("tool", "key", "keys", 5)) == "kluczy"
    assert polish(_('Say "hi"\n')) == 'Powiedz "cześć"\n'
    for untranslated in ("Guess", "Empty", "Gone", "Unheard of", ""):
        assert polish(_(untranslated)) == untranslated
    assert polish(ht.ngettext("cat", "cats", 2)) == "cats"


def test_plural_forms_are_those_of_pythons_own_gettext(polish, folder):
    for compiled in folder.path.rglob("*.mo"):
        with compiled.open("rb") as file:
            oracle = gettext.GNUTranslations(file)
        for n in range(130):
            words = "tool", "key", "keys", n
            assert polish(ht.npgettext(*words)) == oracle.npgettext(*words)
    assert polish(ht.npgettext("tool", "key", "keys", 104.0)) == "klucze"


def test_a_name_is_never_translated_but_a_message_that_is_put_in_is(polish):
    assert polish("Open") == "Open"
    assert polish(_("{} beats {}").format("Open", _("Open"))) == "Otwórz przegrywa z Open"
    assert polish(_("%s has %d") % (_("Open"), 3)) == "Otwórz ma 3"
    assert polish("Open " + _("Open").upper() + "{") == "Open OTWÓRZ{"


@pytest.mark.parametrize(
    "template", ["{0} {a}", "{} {{}} {:>6.2f}", "{a!r:>{w}}", "{1.real} {c[0]} {0:*^7}", "none"]
)
def test_format_is_that_of_a_str(template):
    values, named = ("x", 2.5), {"a": "b", "w": 5, "c": [7]}
    assert _(template).format(*values, **named) == template.format(*values, **named)


def test_to_rules_and_saves_a_message_is_its_original(folder):
    folder.start(language="ja")
    message = _("Play")
    assert {"Play": 1}[message] == 1 and json.dumps({message: message}) == '{"Play": "Play"}'
    assert pickle.loads(pickle.dumps(message)) == copy.deepcopy(message) == f"{message}" == "Play"


def test_an_f_string_is_in_the_language_of_its_own_game(folder, japanese_font):
    games = [folder.start(language=code) for code in ("ja", "en")]
    for game in games:
        ht.testing.run_until(game, lambda game=game: hasattr(game.scene, "greeting"), "a")
    assert [game.scene.greeting for game in games] == ["やあ", "Hello"]


@pytest.mark.parametrize(
    ("original", "wrong", "use", "shown"),
    [
        ("Hi {name}", "{nom}", lambda m: m.format(name="A"), "Hi A"),
        ("Hi {name}", "{name", lambda m: m.format(name="A"), "Hi A"),
        ("Hi {name}", "やあ", lambda m: m.format(name="A"), "Hi A"),
        ("Hi {name}", "｛name｝", lambda m: m.format(name="A"), "Hi A"),
        ("Hi {name}", "{name.upper}", lambda m: m.format(name="A"), "Hi A"),
        ("Hi {name}", "{name:d}", lambda m: m.format(name="A"), "Hi A"),
        ("Hi {}", "{} {}", lambda m: m.format("A"), "Hi A"),
        ("Hi %s", "%d", lambda m: m % "A", "Hi A"),
        ("Hi %(a)s", "%(b)s", lambda m: m % {"a": "A"}, "Hi A"),
        ("[red]Hi", "[赤]やあ", ht.markup, "Hi"),
        ("[icon=coin]Hi", "[icon=コイン]やあ", ht.markup, "Hi"),
    ],
)
def test_a_wrong_translation_is_named_once_and_left_out(folder, original, wrong, use, shown):
    folder.write(
        "locale/ja.po", f'msgid "a"\nmsgstr "あ"\n\nmsgid "{original}"\nmsgstr "{wrong}"\n'
    )
    with pytest.warns(UserWarning, match=r"ja\.po, line 5: the translation of") as caught:
        game = folder.start(language="ja")
        results = [game.translate(use(_(original))) for _again in range(2)]
    assert (results, len(caught), game.translate(_("a"))) == ([shown] * 2, 1, "あ")


HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset={}\\n"\n\n'
ENTRY = 'msgid "Play"\nmsgstr "表示ソ①"\n'


@pytest.mark.parametrize(
    "content",
    [
        (HEADER.format("UTF-8") + ENTRY).encode("utf-8-sig"),
        (HEADER.format("UTF-8") + ENTRY).replace("\n", "\r\n").encode(),
        (HEADER.format("UTF-8") + ENTRY).encode("utf-16"),
        (HEADER.format("Shift_JIS") + ENTRY).encode("cp932"),
        (HEADER.format("CHARSET") + ENTRY).encode(),
        f"#note\n{ENTRY}# the end".encode(),
        ENTRY.replace(" ", "").replace("\n", " \t\n  ").encode(),
    ],
)
def test_files_as_people_save_them(folder, content):
    folder.write("locale/ja.po", content)
    assert folder.start(language="ja").translate(_("Play")) == "表示ソ①"


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (f'{ENTRY}msgid "a"\nmsgstr "あい\n', 4),
        (f'{ENTRY}msgid "a"\nmsgstr "say "a""\n', 4),
        (f'{ENTRY}msgid "a"\nmsgstr ”あ”\n', 4),
        (f'{ENTRY}\nmsgstr "あ"\n', 4),
        (f'{ENTRY}msgid "a"\n', 3),
        (f'msgid "a"\n{ENTRY}', 2),
        (f"{ENTRY}<<<<<<< HEAD\n", 3),
        ('msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=2; plural=open(n);\\n"\n', 3),
        ((HEADER.format("UTF-8") + ENTRY).encode("cp932"), 5),
    ],
)
def test_a_broken_file_is_named_with_its_line_and_the_game_goes_on(folder, content, line):
    folder.write("locale/ja.po", content)
    game = folder.start(language="ja")
    with pytest.warns(UserWarning, match=rf"ja\.po, line {line}\b"):
        assert (game.translate(_("Play")), game.translate(_("Quit"))) == ("Play", "終了")


@pytest.mark.parametrize("content", [b"", b"msgid", b"\xde\x12\x04\x95" + b"\xff" * 30])
def test_a_damaged_mo_is_named(folder, content):
    folder.write("locale/fr.mo", content)
    with pytest.warns(UserWarning, match=r"fr\.mo is damaged"):
        assert folder.start(language="fr").translate(_("Play")) == "Play"


def test_a_po_hides_its_stale_mo_and_a_region_falls_back_to_its_language(folder):
    folder.write("locale/pt_BR.mo", b"stale")
    folder.write("locale/pt_BR.po", 'msgid "a"\nmsgstr "br"\n')
    folder.write("locale/pt.po", 'msgid "a"\nmsgstr "pt"\n\nmsgid "b"\nmsgstr "pt"\n')
    game = folder.start(language="pt-br")
    assert [game.translate(_(each)) for each in "abc"] == ["br", "pt", "c"]


@pytest.mark.parametrize("name", ["japanese.po", "jp.po"])
def test_a_misnamed_file_is_pointed_out(folder, name):
    folder.write(f"locale/{name}", ENTRY)
    with pytest.warns(UserWarning, match="Name it after its language"):
        folder.start()


def test_values_are_those_of_the_moment_in_every_language(folder):
    entries = {
        "{hero.gold}g {bag}": "{bag} {hero.gold}円",
        "{gold}g": "{gold}円",
        "%(gold)d": "%(gold)d円",
    }
    folder.write(
        "locale/ja.po", "".join(f'msgid "{a}"\nmsgstr "{b}"\n' for a, b in entries.items())
    )
    hero, bag = SimpleNamespace(gold=5), [1]
    first, second, third = map(_, entries)
    messages = first.format(hero=hero, bag=bag), second.format_map(vars(hero)), third % vars(hero)
    hero.gold, bag[0] = 0, 2
    assert list(map(folder.start(language="ja").translate, messages)) == ["[1] 5円", "5円", "5円"]


def test_a_log_can_grow_by_adding_to_it(folder):
    log = _("Back")
    for _line in range(2000):
        log += "."
    assert folder.start(language="ja").translate(log) == "戻る" + "." * 2000


def test_marking_a_message_again_changes_nothing():
    for message in (ht.markup("[red]a"), _("{n}").format(n=1), ht.pgettext("state", "Open")):
        assert _(message) is message


def test_any_picture_that_is_put_in_is_an_icon():
    def drawn(picture):
        canvas = ht.Canvas((60, 30))
        canvas.text(ht.markup("a{}b").format(picture), (0, 0))
        return pygame.image.tobytes(canvas.surface, "RGB")

    red, blue = (ht.Image.from_text(["xx", "xx"], {"x": color}) for color in ("red", "blue"))
    assert drawn(red) == drawn(red.surface) == drawn(ht.Animation([red, blue])) != drawn(blue)
    with pytest.raises(TypeError, match="with format"):
        _("a%sb") % red
