"""A game that shows what reaches it, for the tests of the page."""

import pygame
from rules import double

import hantei as ht

TITLE = '</title><script>window.hacked = 1</script> & "<b>はな</b>"'
WORDS = ("あ", "猫", "\U0010fffd")  # No font has the last.


class Play(ht.Scene):
    background = "#000080"

    def start(self):
        self.game.saved.setdefault("presses", 0)
        self.game.audio.play_music(ht.Sound.tune("pluck: C4 E4 G4 E4"))

    def update(self):
        self.stick = self.pad.x
        if self.pad.pressed("a"):
            self.game.saved["presses"] += 1
            self.game.score = double(self.game.saved["presses"])
        if self.pad.pressed("x"):
            self.game.score //= 0

    def draw(self, canvas):
        pygame.draw.rect(canvas.surface, "#ff0000", (0, 0, 160, 120))
        for number, word in enumerate(WORDS):
            canvas.text(word, (number * 80 + 8, 130), size=48)


ht.run(Play, title=TITLE, size=(320, 240), pixel_art=True)
