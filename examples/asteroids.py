"""Asteroids: turning hit boxes, a screen that wraps round, lives and a best score.

Left and Right turn, Up thrusts and Space fires.
"""

import hantei as ht
from hantei import palette

WIDTH, HEIGHT = 640, 480


class Drifter(ht.GameObject):
    """Leaves by one edge of the screen and comes back by the other."""

    scene: "Play"  # Tells an editor or a type checker which scene it is.
    radius = 0.0

    def update(self) -> None:
        margin = self.radius
        x = (self.x + margin) % (WIDTH + 2 * margin) - margin
        y = (self.y + margin) % (HEIGHT + 2 * margin) - margin
        if (self.position - (x, y)).length > 1:
            self.teleport(x, y)  # It meets nothing on the way across.


class Rock(Drifter):
    radius = 44.0
    hits = {"shot", "ship"}

    def start(self) -> None:
        random = self.game.random
        # Points on a circle, in order, always make a convex polygon.
        angles = [corner * 45 + random.uniform(-18, 18) for corner in range(8)]
        self.shape = ht.Polygon([ht.Vec.polar(self.radius, angle) for angle in angles])
        self.spin = random.uniform(-2, 2)
        speed = 0.4 + 18 / self.radius + 0.1 * self.scene.wave
        self.velocity = ht.Vec.polar(speed, random.uniform(0, 360))

    def update(self) -> None:
        super().update()
        self.shape = self.shape.rotated(self.spin)

    def on_collision(self, other: Drifter, contact: ht.Contact) -> None:
        self.remove()
        self.game.score += round(880 / self.radius)
        self.game.audio.play("explosion", pitch=0.5 + 16 / self.radius)
        self.scene.burst(self.center, palette.STEEL, size=4)
        if self.radius > 11:
            for _ in range(2):
                self.scene.add(Rock(center=self.center, radius=self.radius / 2))

    def draw(self, canvas: ht.Canvas) -> None:
        canvas.shape(self.shape, palette.NAVY)
        canvas.shape(self.shape, palette.STEEL, width=2)


class Shot(Drifter):
    shape = ht.Circle(0, 0, 2)
    hits = {"rock"}

    def start(self) -> None:
        self.after(45, self.remove)

    def on_collision(self, other: Rock, contact: ht.Contact) -> None:
        self.remove()


class Ship(Drifter):
    shape = ht.Polygon([(16, 0), (-8, 9), (-8, -9)])  # It points right, at angle 0.
    hits = {"rock"}
    radius = 8.0
    heading = -90.0

    def start(self) -> None:
        self.shape = Ship.shape.rotated(self.heading)
        self.body.enabled = False  # Safe for two seconds.
        self.alpha = 0.5
        self.after(120, self.drop_shield)

    def drop_shield(self) -> None:
        self.body.enabled = True
        self.alpha = 1

    def update(self) -> None:
        super().update()
        self.heading += self.pad.x * 4
        self.shape = Ship.shape.rotated(self.heading)
        ahead = ht.Vec.polar(1, self.heading)
        self.velocity *= 0.99
        if self.pad.held("up"):
            self.velocity += ahead * 0.12
            tail, back = self.center - ahead * 9, self.heading + 180
            self.scene.burst(tail, palette.ORANGE, count=1, size=4, steps=14, angle=back, spread=30)
        if self.pad.repeated("a", every=12):
            nose = self.center + ahead * 16
            self.scene.add(Shot(center=nose, velocity=self.velocity + ahead * 8))
            self.game.audio.play("shot")

    def on_collision(self, other: Rock, contact: ht.Contact) -> None:
        self.remove()
        self.game.audio.play("die")
        self.scene.burst(self.center, palette.SKY, count=40)
        self.scene.camera.shake()
        self.scene.after(60, self.scene.lose_life)


class Play(ht.Scene):
    pausable = True
    lives = 3
    wave = 0

    def start(self) -> None:
        self.best = max(self.game.records.scores(), default=0)
        self.add(Ship(WIDTH / 2, HEIGHT / 2))

    def update(self) -> None:
        if not self.first(Rock):
            self.wave += 1
            for _ in range(3 + self.wave):  # They drift in from beyond the top or the bottom.
                self.add(Rock(self.game.random.uniform(0, WIDTH), -Rock.radius))

    def lose_life(self) -> None:
        self.lives -= 1
        if self.lives:
            self.add(Ship(WIDTH / 2, HEIGHT / 2))
        else:
            self.game.push(ht.GameOverScreen())  # It enters the score in the records.

    def draw(self, canvas: ht.Canvas) -> None:
        best = max(self.best, self.game.score)
        canvas.text(self.game.score, (12, 8), size=24)
        canvas.text(f"Best {best}", (WIDTH / 2, 12), anchor="top", color=palette.STEEL)
        canvas.text("♥" * self.lives, (WIDTH - 12, 12), anchor="topright", color=palette.RED)


class Title(ht.TitleScreen):
    name = "Asteroids"
    controls = {"Turn": "left right", "Thrust": "up", "Fire": "a", "Pause": "start"}
    modes = {"Play": Play}


ht.run(Title, title="Asteroids")
