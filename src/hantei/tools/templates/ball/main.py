# Break every brick. Left and Right move the paddle, and Space serves.

import hantei as ht

BALL_SPEED = 6  # Pixels a step. There are 60 steps in a second.
PADDLE_SPEED = 8

MUSIC = ht.Sound.tune(
    """
    pluck 0.6: D5 . A4 D5 F#5 . E5 D5 | B4 . G4 B4 D5 . B4 .
               E5 . B4 E5 G5 . F#5 E5 | C#5 . A4 C#5 E5 - . .
    bass 0.8:  (D3 . A2 .)x2 | (G2 . D3 .)x2 | (E3 . B2 .)x2 | (A2 . E3 .)x2
    drums 0.4: k . h . s . h h
    """,
    tempo=120,
)


class Brick(ht.GameObject):
    image = "brick.png"
    kind = "solid"  # Solids stop actors, however fast they go.
    strength = 1

    def on_collision(self, other, contact):
        self.strength -= 1
        self.image = "brick.png"
        self.game.audio.play("brick.wav")
        if self.strength == 0:
            self.remove()
            self.scene.burst(self.center, ["orange", "gold"], gravity=0.2)
            self.game.score += 10
            if not self.scene.all(Brick):
                self.game.push(ht.GameOverScreen("All clear!", won=True))


class HardBrick(Brick):
    image = "hard_brick.png"
    strength = 2


class Paddle(ht.GameObject):
    image = "paddle.png"
    kind = "solid"
    body_options = {"one_way": True}  # Only its top stops the ball.

    def update(self):
        # Go no further than the walls, which are 20 pixels thick.
        wanted = self.pad.x * PADDLE_SPEED
        self.vx = max(20 - self.bounds.left, min(wanted, 620 - self.bounds.right))


class Ball(ht.GameObject):
    image = "ball.png"
    shape = ht.Circle(0, 0, 8)
    kind = "actor"
    body_options = {"bounce": 1}
    served = False

    def update(self):
        if not self.served:
            paddle = self.scene.first(Paddle)
            self.teleport(paddle.center.x + paddle.vx, paddle.y - 10)
            if self.pad.pressed("a"):
                self.served = True
                self.launch(self.game.random.uniform(-30, 30))
        elif self.y > 500:
            self.remove()
            self.scene.lose_ball()

    def on_collision(self, other, contact):
        if other.layer == "paddle":
            # The further from the paddle's middle, the more the ball leans.
            offset = (self.x - other.center.x) / other.bounds.w
            self.launch(offset * 100)

    def launch(self, degrees):
        self.velocity = ht.Vec(0, -BALL_SPEED).rotated(degrees)
        self.game.audio.play("bounce.wav")


class Play(ht.Scene):
    background = "backdrop.png"
    pausable = True  # Enter pauses.

    def start(self):
        self.balls = 3
        self.load_level(
            "level.txt",
            {"b": Brick, "B": HardBrick, "P": Paddle},
            tile_size=20,
            images={"#": "wall.png"},
        )
        self.ball = self.add(Ball(320, 430))
        self.game.audio.play_music(MUSIC)

    def lose_ball(self):
        self.balls -= 1
        self.camera.shake()
        self.game.audio.play("hurt")  # A name with no file is a built-in sound.
        if self.balls > 0:
            self.ball = self.add(Ball(320, 430))
        else:
            self.game.push(ht.GameOverScreen())

    def draw(self, canvas):
        canvas.text(f"Score: {self.game.score}", (22, 8), size=24)
        canvas.text("●" * self.balls, (618, 8), size=24, anchor="topright")
        if not self.ball.served:
            canvas.text("Space serves", (320, 340), size=24, anchor="center")


if __name__ == "__main__":
    ht.run(Play)
