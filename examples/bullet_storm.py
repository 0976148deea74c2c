"""Tens of thousands of bullets, every one of them swept against the ship."""

import numpy as np

import hantei as ht
from hantei import palette

WIDTH, HEIGHT = 1280, 720
MIDDLE = ht.Vec(WIDTH / 2, 320)
RATES = [10, 25, 50, 100, 200, 400, 800]  # Bullets fired in a step.
RAINBOW = [palette.PINK, palette.ORANGE, palette.YELLOW, palette.MINT, palette.SKY, palette.PURPLE]
SHADES = 48
# ht.cos gives the same numbers on every machine, so a replay stays true. np.cos may not.
COSINES = np.array([ht.cos(n / 40) for n in range(360 * 40)])


def cos(degrees):
    return COSINES[np.round(degrees * 40).astype(int) % len(COSINES)]


def fire(swarm, origin, angles, speeds, shades):
    tags = np.asarray(shades).astype(int) % SHADES
    swarm.spawn(*origin, speeds * cos(angles), speeds * cos(angles - 90), tags)


def flowers(storm, time, rate):
    """Rings whose speed swells and shrinks on the way round."""
    if time % 14 == 0:
        angles = np.linspace(0, 360, rate * 14, endpoint=False)
        twist = 40 * ht.sin(time * 0.6)
        speeds = 1.5 + 0.5 * abs(cos(4 * angles)) + 0.07 * cos(40 * angles)
        fire(storm.straight, MIDDLE, angles + twist, speeds, time / 7 + 3 * cos(8 * angles))


def galaxy(storm, time, rate):
    """Arms of bullets that curl, half of them each way."""
    if time % 2 == 0:
        index = np.arange(rate)
        across = index // 5 / (rate / 5)
        for way, swarm in ((1, storm.clockwise), (-1, storm.anticlockwise)):
            angles = way * (72 * index - time * 0.8 + 16 * across)
            fire(swarm, MIDDLE, angles, 1.9 + 0.25 * across, 11 * way + 8 * across + time / 20)


def ripples(storm, time, rate):
    """Three fountains of rings, which cross."""
    if time % 8 == 0:
        which = time // 8 % 3
        origin = MIDDLE + ht.Vec(200, 0).rotated(120 * which + time * 0.15)
        storm.straight.ring(origin, rate * 8, 1.7, tag=(16 * which + time // 24) % SHADES)


def stars(storm, time, rate):
    """Five-pointed stars, each a little turned from the last."""
    if time % 16 == 0:
        along = np.linspace(0, 5, rate * 16, endpoint=False)
        start, share = time * 0.3 + 144 * np.floor(along), along % 1
        vx = (1 - share) * cos(start) + share * cos(start + 144)
        vy = (1 - share) * cos(start - 90) + share * cos(start + 54)
        storm.straight.spawn(*MIDDLE, 3.4 * vx, 3.4 * vy, time // 8 % SHADES)


PATTERNS = [flowers, galaxy, ripples, stars]


def bullet_picture(shade):
    index, share = divmod(shade * len(RAINBOW) / SHADES, 1)
    color = ht.mix_colors(RAINBOW[int(index) - 1], RAINBOW[int(index)], share)
    paper = ht.Canvas((4, 4), transparent=True)
    paper.circle((2, 2), 2, color)
    return paper.to_image()


class Ship(ht.GameObject):
    shape, stay_on_screen, order = ht.Circle(0, 0, 3), True, 3
    hurts = 0

    def update(self):
        self.velocity = self.pad.direction * (2 if self.pad.held("b") else 5)

    def on_collision(self, other, contact):
        if other.layer == "bullet" and not self.scene.first(Bomb):
            self.hurts += 1
            self.scene.burst(self.center, palette.RED, count=24)
            self.scene.add(Bomb(center=self.center, reach=70, color=palette.RED))

    def draw(self, canvas):
        hull = [self.center + corner for corner in [(0, -16), (12, 12), (0, 6), (-12, 12)]]
        canvas.polygon(hull, palette.INK, width=6)
        canvas.polygon(hull, palette.WHITE)
        canvas.circle(self.center, 3, palette.RED)


class Graze(ht.GameObject):
    """A second, larger sensor that flies with the ship and scores each near miss."""

    shape, hits, order = ht.Circle(0, 0, 26), {"bullet"}, 2

    def update(self):
        ship = self.scene.ship
        self.velocity = ship.center + ship.velocity - self.center

    def on_collision(self, other, contact):
        self.game.score += 1

    def draw(self, canvas):
        canvas.circle(self.center, 26, (*palette.INK, 120))
        canvas.circle(self.center, 26, palette.ICE, width=1)


class Bomb(ht.GameObject):
    """A growing circle that clears every bullet in it."""

    kind, color, order = None, palette.WHITE, 2
    radius, reach = 1, 420

    def start(self):
        self.tween(self, 30, radius=self.reach, ease="out", then=self.remove)

    def update(self):
        for swarm in self.scene.world.swarms:
            swarm.clear(ht.Circle(*self.center, self.radius))

    def draw(self, canvas):
        canvas.circle(self.center, self.radius, self.color, width=3)


class Storm(ht.Scene):
    level, pattern = 3, 0

    def start(self):
        self.ship = self.add(Ship(MIDDLE.x, 660))
        self.add(Graze(center=self.ship.center))
        pictures = [bullet_picture(shade) for shade in range(SHADES)]
        self.straight, self.clockwise, self.anticlockwise = (
            self.add_swarm(
                ht.Circle(0, 0, 2),
                image=pictures,
                by="tag",
                layer="bullet",
                hits={"ship", "graze"},
                pierce=True,  # Or grazing a bullet would kill it.
                turn=turn,
                lifetime=480,
                region=ht.Box(0, 0, WIDTH, HEIGHT),
            )
            for turn in (0, 0.22, -0.22)
        )
        self.changer = self.after(900, self.next_pattern)

    def next_pattern(self):
        self.pattern = (self.pattern + 1) % len(PATTERNS)
        self.changer.cancel()
        self.changer = self.after(900, self.next_pattern)

    def update(self):
        change = self.pad.pressed("r") - self.pad.pressed("l")
        self.level = max(0, min(len(RATES) - 1, self.level + change))
        if self.pad.pressed("x"):
            self.next_pattern()
        if self.pad.pressed("a"):
            self.add(Bomb(center=self.ship.center))
            self.camera.shake()
        PATTERNS[self.pattern](self, self.steps, RATES[self.level])

    def draw(self, canvas):
        for top in (0, HEIGHT - 32):
            canvas.box((0, top, WIDTH, 32), (*palette.INK, 225))
        count = sum(len(swarm) for swarm in self.world.swarms)
        canvas.text(f"{count:,} bullets   {self.game.fps:.0f} fps", (12, 16), anchor="left")
        tally = f"graze {self.game.score:,}   hit {self.ship.hurts}"
        canvas.text(tally, (WIDTH - 12, 16), anchor="right", color=palette.ICE)
        keys = "Arrows: fly   Shift: slow   Space: bomb   Q: fewer   E: more   X: next pattern"
        canvas.text(keys, (WIDTH / 2, HEIGHT - 16), anchor="center", color=palette.SILVER)


ht.run(Storm, title="Bullet storm", size=(WIDTH, HEIGHT))
