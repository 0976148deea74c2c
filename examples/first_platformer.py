import hantei as ht


class Coin(ht.GameObject):
    shape = ht.Circle(0, 0, 10)


class Hero(ht.GameObject):
    size = (30, 30)
    kind = "actor"

    def start(self):
        self.controller = ht.PlatformerController(self.body, jump_height=130)
        self.scene.camera.follow(self)

    def update(self):
        self.controller.update(self.pad)

    def on_collision(self, other, contact):
        if other.layer == "coin":
            other.remove()
            self.game.score += 1
            self.game.audio.play("coin")


class Play(ht.Scene):
    gravity = (0, 1)

    def start(self):
        self.load_level("first_level.txt", {"P": Hero, "o": Coin})

    def draw(self, canvas):
        canvas.text(f"Coins: {self.game.score}", (16, 16), size=24)


ht.run(Play)
