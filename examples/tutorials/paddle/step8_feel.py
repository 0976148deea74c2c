import hantei as ht

ROW_COLORS = ["tomato", "orange", "gold", "yellowgreen", "deepskyblue"]


class Wall(ht.GameObject):
    kind = "solid"
    color = "darkslateblue"


class Paddle(ht.GameObject):
    size = (96, 14)
    color = "skyblue"
    kind = "solid"
    body_options = {"one_way": True}
    stay_on_screen = True

    def update(self):
        self.vx = self.pad.x * 8


class Brick(ht.GameObject):
    size = (56, 20)
    kind = "solid"

    def on_collision(self, other, contact):
        self.remove()
        self.scene.combo += 1
        points = 10 * self.scene.combo
        self.game.score += points
        self.game.audio.play("pop", pitch=min(2, 1 + self.scene.combo / 10))
        self.scene.burst(self.center, self.color, gravity=0.2)
        self.scene.popup(points, self.center)
        if not self.scene.all(Brick):
            self.game.push(ht.GameOverScreen("All clear!", won=True))


class Ball(ht.GameObject):
    shape = ht.Circle(0, 0, 8)
    color = "white"
    kind = "actor"
    body_options = {"bounce": 1}
    speed = 5

    def start(self):
        self.after(60, self.serve)

    def serve(self):
        self.velocity = (0, self.speed)

    def update(self):
        if self.y > 490:
            self.remove()
            self.scene.lose_ball()

    def on_collision(self, other, contact):
        if isinstance(other, Paddle):
            offset = self.center.x - other.center.x
            self.speed = min(self.speed + 0.25, 10)
            self.velocity = ht.Vec(0, -self.speed).rotated(offset)
            self.scene.combo = 0
            self.game.audio.play("bounce")


class Play(ht.Scene):
    background = "#141432"
    pausable = True

    def start(self):
        self.lives = 3
        self.combo = 0
        self.add(Ball(320, 240))
        self.add(Wall(0, 0, size=(640, 40)))
        self.add(Wall(-20, 0, size=(20, 520)))
        self.add(Wall(640, 0, size=(20, 520)))
        self.add(Paddle(272, 440))
        for row, color in enumerate(ROW_COLORS):
            for column in range(10):
                self.add(Brick(22 + column * 60, 88 + row * 24, color=color))

    def lose_ball(self):
        self.combo = 0
        self.camera.shake()
        self.game.audio.play("hurt")
        self.lives -= 1
        if self.lives > 0:
            self.add(Ball(320, 240))
        else:
            self.game.push(ht.GameOverScreen())

    def draw(self, canvas):
        canvas.text(f"Score: {self.game.score}", (16, 6), size=24)
        canvas.text("♥" * self.lives, (624, 6), size=24, color="tomato", anchor="topright")


ht.run(Play, title="Paddle")
