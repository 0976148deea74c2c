"""A game written against hantei 1.1.0 that uses much of what it added. Never change this file."""

import hantei as ht

GEM = ht.Image.from_text([".o.", "ooo", ".o."], {"o": "teal"}, scale=4)
WATER = ht.Tile("empty", zone=ht.Zone(gravity=0.3, drag=0.1, water=True))
MAZE = """
    ###############
    #P....#......g#
    #.###.#.####..#
    #...#......#..#
    #.#.#.##.#.#..#
    #.#......#....#
    #...##.......g#
    ###############
"""


class Coin(ht.GameObject):
    image, hits = ht.Animation([GEM, GEM.tinted("gold")]), {"hero"}

    def on_collision(self, other, contact):
        self.remove()
        self.game.score += 10
        self.game.audio.play("coin", at=self.center)


class Chest(ht.GameObject):
    size, color, hits = (24, 24), "brown", {"hero"}
    opened, remembers = False, ("opened",)

    def on_collision(self, other, contact):
        if not self.opened:
            self.opened = True
            self.sequence(self.offer)

    def offer(self):
        page = ht.markup("For [gold]{name}[/]!").format(name=self.game.saved["name"])
        choice = yield ht.Dialog("Chest", [page, "Take it?"], ["Yes", "No"])
        yield 10
        self.game.score += 100 * (choice == "Yes")
        self.scene.level_floor.set(4, 4, None)


class Rat(ht.GameObject):
    size, kind, color, respawns = (20, 12), "actor", "gray", True
    heading = 1

    def update(self):
        if self.body.on_wall or not self.scene.world.ground_ahead(self.body, self.heading * 2):
            self.heading = -self.heading
        self.vx = self.heading

    def on_collision(self, other, contact):
        if isinstance(other, Hero) and not other.sprite.blinking:
            other.blink(40)
            other.body.push(self.heading * 5, -3)


class Door(ht.GameObject):
    size, color, hits = (24, 32), "sky blue", {"hero"}

    def on_collision(self, other, contact):
        self.scene.rooms.go_to("hall")


class Mill(ht.GameObject):
    size, kind = (70, 8), "solid"

    def start(self):
        self.body.spin = 1.5


class Hero(ht.GameObject):
    size, kind = (20, 28), "actor"

    def start(self):
        self.controller = ht.PlatformerController(
            self.body, jump_height=90, ledge_grab=True, swim_speed=2, crouch_height=16
        )
        self.scene.add_light(self, 140, "orange", cone=200)

    def update(self):
        self.controller.update(self.pad)
        if self.pad.pressed("y"):
            self.controller.enter_state("hover", self.hover)

    def hover(self, x, y, jump):
        self.velocity = (2 * x, y - 0.25)
        return not jump


class Castle(ht.Scene):
    gravity, pausable = (0, 0.8), True

    def start(self):
        self.rooms = self.load_world(
            "tour.world",
            {"P": Hero, "o": Coin, "c": Chest, "r": Rat, "D": Door},
            camera="room",
            state=self.game.saved.setdefault("castle", {}),
            on_enter=lambda room: self.popup(room.name, self.camera.target.center),
            tile_size=32,
            legend={"~": WATER},
        )
        self.level_floor = self.rooms.levels[0].tiles
        self.add(Mill(620, 110))
        self.world.add_sensor(ht.Box(400, 40, 60, 100), zone=ht.Zone(wind=(1, -2)))
        self.add_darkness(0.6)
        self.after(1500, lambda: self.game.switch(Maze, "fade"))


class Runner(ht.GameObject):
    shape, kind, layer = ht.Circle(0, 0, 9), "actor", "hero"
    body_options = {"separate": True}

    def start(self):
        self.controller = ht.TopDownController(self.body, speed=3)

    def update(self):
        self.controller.update(self.pad)
        imps = self.scene.imps
        if self.pad.repeated("a", every=12) and len(imps):
            self.scene.sparks.ring(self.center, 6, speed=5)


class Guard(ht.GameObject):
    size, kind, color, path = (18, 18), "actor", "red", ()

    def start(self):
        self.sequence(self.plan)

    def plan(self):
        while True:
            runner = self.scene.first(Runner, nearest_to=self)
            self.path = self.scene.world.find_path(self, runner, within=30) or []
            self.game.score += self.scene.world.can_see(self, runner)
            yield 40

    def update(self):
        if self.path and (self.path[0] - self.center).length < 0.01:
            del self.path[0]
        way = self.path[0] - self.center if self.path else ht.Vec(0, 0)
        self.velocity = way if way.length <= 1.5 else way.normalized() * 1.5


class Maze(ht.Scene):
    pausable = True

    def start(self):
        self.load_level(MAZE, {"P": Runner, "g": Guard}, tile_size=32)
        self.runner = self.first(Runner)
        self.camera.follow(self.runner)
        self.imps = self.add_swarm(
            ht.Circle(0, 0, 5), color="lime", layer="imp", separate=True, columns={"hp": 2}
        )
        self.sparks = self.add_swarm(ht.Circle(0, 0, 2), layer="spark", hits={"imp"}, lifetime=20)
        self.field = self.world.flow_field(self.imps, self.runner)
        self.every(20, lambda: self.imps.spawn(430, self.game.random.uniform(60, 200)))
        self.sort_by_feet()
        self.add_minimap((400, 8, 72, 40), {Runner: "white", Guard: "red"})
        self.after(900, lambda: self.game.push(ht.GameOverScreen(won=True, time=self.steps)))

    def update(self):
        self.field.steer(self.imps, 1.25)
        if self.game.pads[1].joined and len(self.cameras) == 1:
            self.add_camera().follow(self.add(Runner(center=self.runner.center, player=1)))
        elif not self.game.pads[1].joined and len(self.cameras) == 2:
            self.cameras[1].target.remove()
            self.cameras[1].remove()

    def on_collision(self, contact):
        if hit := contact.between("imp", "spark"):
            self.imps.hp[self.imps.id == hit.member] -= 1
            self.game.score += int((self.imps.hp <= 0).sum())
            self.imps.kill(self.imps.hp <= 0)


class SignIn(ht.Scene):
    def start(self):
        self.add(ht.TextField(ht.Box(120, 110, 240, 36), max_length=12, on_submit=self.begin))

    def begin(self, name):
        self.game.saved["name"] = name
        self.game.switch(Castle)


class Title(ht.TitleScreen):
    name = "Tour"
    modes = {"Castle": SignIn, "Maze": Maze}
    controls = {"Move": "left right", "Jump": "a", "Hover": "y"}


ht.run(Title, title="Tour", size=(480, 256), players=(1, 2))
