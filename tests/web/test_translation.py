GAME = """
import hantei as ht
from hantei import gettext as _


class Play(ht.Scene):
    def start(self):
        pages = [ht.markup(_("Halt, [sky]{name}[/]!")).format(name="Play")]
        self.game.push(ht.Dialog(_("Play"), pages, [_("Play"), _("Quit")], speed=0))

    def draw(self, canvas):
        canvas.text("יש 47", (0, 0))
        canvas.text("47", (0, 40))
        canvas.text("יש לך, חבר 47 (מטבעות)! مرحبا ١٢٣ ه\\u200cه", (0, 80))


ht.run(Play, pixel_art=True)
"""
JAPANESE = """
msgid "Play"
msgstr "遊ぶ"

msgid "Halt, [sky]{name}[/]!"
msgstr "止まれ、[sky]{name}[/]！"
"""
SHOWN = "[session.game.translate(i.label) for i in session.game.scene.all()[-1].items]"


def test_the_page_follows_the_browsers_language_and_then_its_address(tmp_path, pack, play):
    (tmp_path / "game/locale").mkdir(parents=True)
    (tmp_path / "game/main.py").write_text(GAME, "utf-8")
    (tmp_path / "game/locale/ja.po").write_text(JAPANESE, "utf-8")
    page = pack(tmp_path / "game/main.py", "translated")

    game = play(page, locale="ja-JP")
    game.wait_steps(2)
    assert game.python(SHOWN) == ["遊ぶ", "終了"]
    assert game.python("session.game._hantei.text.drawn.can_draw('ja')")
    picture = game.picture()
    assert picture.crop((0, 0, 22, 22)) == picture.crop((0, 40, 22, 62))

    game = play(f"{page}?language=en", locale="ja-JP")
    game.wait_steps(2)
    assert game.python(SHOWN) == ["Play", "Quit"]
