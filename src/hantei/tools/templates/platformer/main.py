# Collect every coin. Arrows run and climb, and Space jumps.

import hantei as ht


class Coin(ht.GameObject):
    image = "coin.png"


class Hero(ht.GameObject):
    # An actor falls, and the level's tiles stop it.
    image, kind = "hero.png", "actor"

    def start(self):
        self.controller = ht.PlatformerController(self.body, jump_height=130)
        self.scene.camera.follow(self)

    def update(self):
        self.controller.update(self.pad)
        self.flip_x = self.controller.facing < 0
        if self.controller.jumped:
            self.game.audio.play("jump.wav")

    def on_collision(self, other, contact):
        # An object's layer is its class's name in lower case. Spikes are "hazard".
        if other.layer == "coin":
            other.remove()
            self.game.score += 1
            self.game.audio.play("coin.wav")
            if not self.scene.all(Coin):
                self.game.push(ht.GameOverScreen("All the coins!", won=True))
        elif other.layer == "hazard":
            self.game.push(ht.GameOverScreen("Ouch!"))


class Play(ht.Scene):
    background = "sky.png"

    def start(self):
        # Each P in the level becomes a Hero, and each o a Coin.
        level = self.load_level("level.txt", {"P": Hero, "o": Coin})
        # A very wide hazard, one screen below the level, ends any fall into a pit.
        self.world.add_sensor(ht.Box(-1e6, level.height + 480, 2e6, 1), layer="hazard")

    def draw(self, canvas):
        canvas.text(f"Coins: {self.game.score}", (52, 16), size=24, outline=True)


ht.run(Play)
