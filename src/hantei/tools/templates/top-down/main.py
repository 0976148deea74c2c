# Find the key, open the door and take the stairs. Arrows walk, and Space throws fire.

import hantei as ht

MUSIC = ht.Sound.tune(
    """
    bell 0.6: E5 . G5 . B5 . A5 G5 | E5 . . . C5 . E5 .
              D5 . F#5 . A5 . G5 F#5 | D#5 . . . B4 . . .
    pad 0.6:  E3+G3+B3 (-)x7 | C3+G3+C4 (-)x7 | D3+F#3+A3 (-)x7 | B2+F#3+B3 (-)x7
    """,
    tempo=96,
)


class Gem(ht.GameObject):
    image = "gem.png"


class Key(ht.GameObject):
    image = "key.png"


class Stairs(ht.GameObject):
    image = "stairs.png"
    hit_scale = 0.3


class Door(ht.GameObject):
    image = "door.png"
    kind = "solid"  # Solids stop actors, as walls do.


class Fire(ht.GameObject):
    image = "fire.png"
    hits = ("slime", "solid", "door")  # A class's layer is its name in lower case.

    def on_collision(self, other, contact):
        self.remove()
        self.scene.burst(contact.point, ["orange", "gold"], count=8, speed=2)


class Slime(ht.GameObject):
    image = "slime.png"
    kind = "actor"
    hit_scale = 0.8
    speed = 1.2  # Pixels a step. There are 60 steps in a second.

    def start(self):
        self.every(45, self.choose_a_way)

    def choose_a_way(self):
        to_hero = self.scene.first(Hero).center - self.center
        near = to_hero.length < 180
        angle = to_hero.angle if near else self.game.random.uniform(0, 360)
        self.velocity = ht.Vec.polar(self.speed, angle)

    def on_collision(self, other, contact):
        if other.layer == "fire":
            self.remove()
            self.scene.burst(self.center, ht.palette.LIME)
            self.game.audio.play("squish.wav")
            self.game.score += 5


class Hero(ht.GameObject):
    image = "hero.png"
    size = (24, 28)
    kind = "actor"
    order = 1  # In front of the other objects.
    has_key = False

    def start(self):
        self.controller = ht.TopDownController(self.body, speed=3)
        self.scene.camera.follow(self, smoothing=0.8)

    def update(self):
        self.controller.update(self.pad)
        facing = self.controller.facing
        self.flip_x = facing.x < 0
        if self.pad.repeated("a", every=20):
            self.scene.add(Fire(center=self.center, velocity=facing * 8))
            self.game.audio.play("fire.wav")

    def on_collision(self, other, contact):
        # A name with no file, such as "gem", is a built-in sound.
        if other.layer == "gem":
            other.remove()
            self.game.score += 10
            self.scene.popup("+10", other.center)
            self.game.audio.play("gem")
        elif other.layer == "key":
            other.remove()
            self.has_key = True
            self.game.audio.play("powerup")
        elif other.layer == "door" and self.has_key:
            other.remove()
            self.has_key = False
            self.game.audio.play("break")
        elif other.layer == "door":
            self.scene.popup("Locked", other.center)
            self.game.audio.play("error")
        elif other.layer == "slime":
            self.game.audio.play("hurt")
            self.game.push(ht.GameOverScreen("Slimed!"))
        elif other.layer == "stairs":
            self.game.audio.play("win")
            self.game.push(ht.GameOverScreen("You got out!", won=True))


class Play(ht.Scene):
    pausable = True  # Enter pauses.

    def start(self):
        self.load_level(
            "level.txt",
            {"P": Hero, "s": Slime, "o": Gem, "k": Key, "D": Door, "G": Stairs},
            images={"#": "wall.png"},
        )
        self.game.audio.play_music(MUSIC)

    def draw_background(self, canvas):
        # The floor moves with the camera.
        canvas.tiled("floor.png", self.camera.to_screen((0, 0)))

    def draw(self, canvas):
        canvas.text(f"Score: {self.game.score}", (12, 6), size=24, outline=True)
        if self.first(Hero).has_key:
            canvas.image("key.png", (628, 10), anchor="topright")


if __name__ == "__main__":
    ht.run(Play)
