"""How the game looks. The pictures are in the folder images."""

import hantei as ht

TILES = {"#": "wall.png", "T": "tree.png", "t": "tomb.png"}
KINDS = ["slime", "bat", "skeleton", "pumpkin"]
WALKS = [ht.Animation(f"{kind}_*.png", 10) for kind in KINDS]
# A monster's tag chooses its pictures, and it faces the way that it walks.
MONSTER = {"image": WALKS, "by": "tag", "flip": True}
GLOW = {"blend_mode": "add", "order": 2}


class Grave(ht.GameObject):
    image, kind, order = "grave.png", None, -1


class Blast(ht.GameObject):
    image, kind, order = "ring.png", None, 2

    def start(self):
        self.sprite.blend_mode = "add"  # It brightens what is under it.
        self.tween(self, 14, alpha=0, then=self.remove)


class Graveyard(ht.Scene):
    """Draws the ground and the bar at the top. Play, in main.py, adds the rules."""

    background = None  # draw_background covers the screen.

    def draw_background(self, canvas):
        canvas.tiled("ground.png", self.camera.to_screen((0, 0)))
        lantern = self.camera.to_screen(self.witch.center)
        canvas.image("lamp.png", lantern, anchor="center", blend_mode="add")

    def draw(self, canvas):
        width, (minutes, seconds) = canvas.width, divmod(self.time_left // 60, 60)
        canvas.box((0, 0, width, 40), ht.palette.INK)
        canvas.box((0, 0, width * self.witch.gems / self.gems_needed, 6), "turquoise")
        canvas.tiled("heart.png", box=(10, 15, 18 * self.witch.hearts, 16))
        canvas.text(f"Dawn in {minutes}:{seconds:02}", (width / 2, 23), anchor="center")
        canvas.text(f"{self.game.score:,} banished", (120, 23), anchor="left")
