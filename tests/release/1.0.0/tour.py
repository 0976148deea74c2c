"""A game written against hantei 1.0.0 that uses most of its API. Never change this file."""

import hantei as ht

LEVEL = """
    ..............................
    ..............................
    ..........o.o.........o.......
    .........-----...H####........
    .................H............
    ...o........s....H......s...G.
    .P...../##L......H.....####.##
    ##############~~####^#########
"""
GEM = ht.Image.from_text([".o.", "ooo", ".o."], {"o": "teal"}, scale=4)
SPIN = ht.Animation([GEM, GEM.tinted("red"), GEM.outlined("black")], steps=6)
waves = []


class Coin(ht.GameObject):
    image = SPIN
    hits = {"hero"}

    def start(self):
        self.tween(self, 40, y=self.y - 8, ease="sine", then=lambda: self.flash(4))

    def on_collision(self, other, contact):
        self.remove()

    def finish(self):
        self.game.score += 10
        self.scene.popup("+10", self.center, "gold")
        self.game.audio.play("coin")


class Slime(ht.GameObject):
    size, kind, color = (24, 16), "actor", "lime"
    animations = {"walk": SPIN, "hurt": ht.Animation([GEM, GEM.flipped()], steps=9, loop=False)}
    heading = -1

    def update(self):
        if self.body.on_wall:
            self.heading = -self.heading
        self.vx, self.flip_x = self.heading * 0.7, self.heading < 0
        if self.animation == "hurt" and self.animation_finished:
            self.animate("walk")
            self.vy = -6
        if self.y > 600:
            self.remove()

    def on_collision(self, other, contact):
        if other.layer == "shot":
            self.animate("hurt", restart=True)
            self.scene.hit_stop(3)
            self.scene.camera.shake(4, 8)
            self.game.score += round(contact.time * 4) + abs(round(contact.normal.x))


class Shot(ht.GameObject):
    shape, hit_scale, remove_off_screen = ht.Circle(0, 0, 4), 0.7, True
    hits = {"slime", "solid", "drone"}

    def on_collision(self, other, contact):
        self.scene.burst(contact.point, ["gold", "white"], count=6, gravity=0.1)
        self.remove()


class Lift(ht.GameObject):
    size, kind, body_options = (60, 8), "solid", {"one_way": True}

    def start(self):
        self.mover = ht.PathMover(self.body, [(self.x, self.y), (self.x + 90, self.y - 60)], 1.25)

    def update(self):
        self.mover.update()


class Cloud(ht.GameObject):
    size, kind, velocity, parallax, order, alpha = (50, 12), None, (0.3, 0), 0.5, -5, 0.6


class Hero(ht.GameObject):
    size, kind = (20, 28), "actor"
    hit_box = ht.Box(2, 2, 16, 26)

    def start(self):
        self.home = self.position
        self.controller = ht.PlatformerController(self.body, jump_height=100, air_jumps=1)

    def update(self):
        self.controller.update(self.pad)
        if self.pad.repeated("fire", every=9):
            aim = ht.Vec.polar(7, self.game.random.uniform(-8, 8)) * self.controller.facing
            self.scene.add(Shot(center=self.center, velocity=aim + self.moved / 4))
        if self.pad.pressed("y") and self.scene.world.raycast(
            self.center, (0, 99), ignore=self.body
        ):
            self.move_by(0, -12)
        if self.y > 500:
            self.teleport(*self.home)

    def on_collision(self, other, contact):
        if other.layer == "hazard":
            self.teleport(*self.home)

    def on_stay(self, other, contact):
        self.game.score += other.layer == "slime"

    def on_exit(self, other, contact):
        self.game.score += 2 * (other.layer == "slime")


class Cave(ht.Scene):
    gravity, pausable = (0, 0.8), True

    def start(self):
        table = {"P": Hero, "o": Coin, "s": Slime}
        self.load_level(LEVEL, table, tile_size=32, legend={"~": "ice"})
        self.hero = self.first(Hero)
        self.add(Lift(120, 150))
        self.camera.follow(self.hero, dead_zone=(40, 30), look_ahead=30, smoothing=0.8)
        self.every(90, lambda: self.add(Cloud(0, self.game.random.randint(10, 60))))
        self.sequence(200, self.zoom, 200, self.zoom, 400, self.leave)
        self.game.audio.play_music(ht.Sound.tune("lead: C5 E5 G5 -", "drums: k h s h"))

    def zoom(self):
        self.tween(self.camera, 30, zoom=2.5 - self.camera.zoom, ease="out")

    def leave(self):
        self.game.saved["coins"] = len(self.all(Coin))
        self.game.switch(Arena(2), "wipe")

    def draw(self, canvas):
        canvas.text(f"Score {self.game.score}", (8, 8), shadow=True)


class Drone(ht.GameObject):
    shape = ht.Polygon([(0, -10), (9, 8), (-9, 8)])

    def update(self):
        self.velocity = (self.scene.pilot.center - self.center).normalized() * 0.9
        self.angle = self.velocity.angle
        if self.scene.steps % 50 == 0:
            self.reshape(self.shape.rotated(30))

    def on_collision(self, other, contact):
        if isinstance(other, Shot | Pilot):
            self.visible = False
            self.after(40, lambda: setattr(self, "visible", True))


class Ball(ht.GameObject):
    shape, kind, velocity = ht.Circle(0, 0, 7), "actor", (3.5, 2.25)
    body_options = {"bounce": 1}


class Pilot(ht.GameObject):
    shape, kind, stay_on_screen = ht.Capsule((0, 0), (0, 10), 8), "actor", True

    def start(self):
        self.controller = ht.TopDownController(self.body, speed=4)

    def update(self):
        self.controller.update(self.pad)
        drone = self.scene.first(Drone)
        if self.pad.released("fire") and drone:
            lead = ht.intercept(self.center, 6, drone.center, drone.velocity)
            self.scene.add(Shot(center=self.center, velocity=lead.velocity if lead else (6, 0)))
        if self.game.mouse.pressed("left"):
            self.scene.add(Coin(center=self.scene.camera.to_world(self.game.mouse.position)))


class Wingman(ht.GameObject):
    size, player, stay_on_screen, layer = (14, 14), 1, True, "hero"

    def update(self):
        self.velocity = self.pad.direction * 9


class Arena(ht.Scene):
    background, pausable = "navy", True

    def __init__(self, drones):
        self.drones = drones

    def start(self):
        for wall in (0, -8, 480, 8), (0, 256, 480, 8), (-8, 0, 8, 256), (480, 0, 8, 256):
            self.world.add_solid(ht.Box(*wall))
        self.pilot = self.add(Pilot(240, 128))
        self.add(Wingman(40, 40))
        self.add(Ball(100, 60))
        self.add(ht.Button(ht.Box(400, 210, 64, 36), "Fire", presses="fire"))
        self.bullets = self.add_swarm(ht.Circle(0, 0, 3), color="pink", hits={"pilot"}, lifetime=90)
        self.every(45, lambda: self.bullets.ring((240, 20), 12, 2.5, self.steps))
        self.wave = self.every(120, self.send_wave)
        self.after(300, self.ask)
        self.after(700, lambda: self.game.push(ht.GameOverScreen(won=True, time=self.steps)))

    def send_wave(self):
        waves.append(self.steps)
        for _ in range(self.drones + len(waves) % 3):
            self.add(Drone(self.game.random.choice([20, 460]), self.game.random.uniform(20, 230)))

    def ask(self):
        choices = {"More": None, "Enough": self.wave.cancel}
        self.game.push(ht.Dialog("Drones", "Do you want more?", choices=choices))

    def on_collision(self, contact):
        if hit := contact.between("swarm", "pilot"):
            self.bullets.kill(self.bullets.id == hit.member)
        self.game.score += len(self.world.query(ht.Circle(*contact.point, 20), "drone"))


class Title(ht.TitleScreen):
    name = "Tour"
    modes = {"Cave": Cave, "Arena": lambda: Arena(1)}
    controls = {"Move": "left right", "Fire": "fire"}


ht.run(Title, title="Tour", size=(480, 256), players=2, actions={"fire": ["x", "b"]})
