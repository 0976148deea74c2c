"""A game with annotations. It passes `mypy --strict`, and it runs.

Each line in `mistakes` must be an error, as strict mypy also reports an ignore that is not needed.
"""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

import hantei as ht

LEVEL = """
..........
.P..o...E.
##########
"""
GEM = ht.Image.from_text([".o.", "ooo", ".o."], {"o": ht.palette.GOLD}, scale=4)


class Coin(ht.GameObject):
    image = ht.Animation([GEM, GEM.flipped().tinted("white")], steps=8)
    hits = {"hero"}
    velocity = (0, 0)


class Shot(ht.GameObject):
    shape = ht.Circle(0, 0, 3)
    velocity = ht.Vec(8, 0)
    remove_off_screen = True

    def update(self) -> None:
        self.velocity = self.velocity.rotated(0.5) * 1.01
        self.angle = self.velocity.angle


class Enemy(ht.GameObject):
    size = (24, 24)
    kind = "solid"
    body_options = {"one_way": True}
    health: int = 2

    def start(self) -> None:
        self.mover = ht.PathMover(self.body, [self.position, self.position - (40, 0)], wait=10)

    def update(self) -> None:
        self.mover.update()

    def on_collision(self, other: object, contact: ht.Contact) -> None:
        if isinstance(other, Shot):
            other.remove()
            self.flash()
            self.scene.burst(contact.point, ["red", ht.palette.GOLD], angle=contact.normal.angle)


class Hero(ht.GameObject):
    size = (24, 30)
    kind = "actor"
    scene: "Play"

    def start(self) -> None:
        self.controller = ht.PlatformerController(self.body, jump_height=90, air_jumps=1)
        self.scene.camera.follow(self, dead_zone=(40, 40))

    def update(self) -> None:
        self.controller.update(self.pad)
        self.flip_x = self.controller.facing < 0
        if self.pad.repeated("x", every=10) and self.body.on_ground:
            self.scene.add(Shot(center=self.center, color="white"))

    def on_collision(self, other: object, contact: ht.Contact) -> None:
        if isinstance(other, Coin):
            other.remove()
            self.game.score += 10
            self.game.audio.play(ht.Sound.effect("coin"), pitch=1.5)
            self.tween(self, 10, scale=1.2, then=self.scene.rain)


class Play(ht.Scene):
    gravity = (0, 1)
    background = ht.palette.NAVY

    def start(self) -> None:
        self.level = self.load_level(LEVEL, {"P": Hero, "o": Coin, "E": Enemy})
        self.drops = self.add_swarm(ht.Circle(0, 0, 2), color="cyan", hits={"hero"}, lifetime=60)
        self.timer = self.every(self.game.seconds(0.5), self.rain)

    def rain(self) -> None:
        self.drops.spawn(np.linspace(0, 400, 9), 0, vy=self.game.random.uniform(1, 2))
        if hero := self.first(Hero):
            self.drops.aimed((0, 0), hero, speed=4, lead=True)

    def update(self) -> None:
        self.drops.vy += 0.1
        self.drops.kill(self.drops.y > self.level.height)
        if self.game.score > 99:
            self.game.push(ht.GameOverScreen(won=True, time=self.steps))

    def draw(self, canvas: ht.Canvas) -> None:
        canvas.text(self.game.score, (8, 8), shadow=True)
        canvas.box(ht.Box(8, 30, 100, 6), (255, 0, 0, 128), radius=2)


class Title(ht.TitleScreen):
    name = "Typed"
    modes = {"Play": Play}


def bare_world() -> list[ht.Vec]:
    world = ht.World(gravity=(0, 1))
    world.add_tiles(ht.TileMap.from_text("....\n##/#", tile_size=40))
    walker = world.add_actor(ht.Box(0, 0, 10, 10), layer="walker")
    ht.TopDownController(walker).drive(1, 0)
    walker.velocity = (0, 50)
    state = world.snapshot()
    found = [c.normal for c in world.step() if c.state is ht.ContactState.ENTER]
    world.restore(state)
    if hit := world.raycast((5, 20), (5, 99)):
        found.append(hit.point)
    return found


def play() -> ht.Game:
    game = ht.testing.start(Play, seed=1)
    ht.testing.hold(game, "right", "x", steps=60)
    game.step(ht.Input.of({"a"}, mouse=(10, 10)))
    game.render()
    return game


if TYPE_CHECKING:
    from typing_extensions import assert_type

    def completion(scene: Play, hero: Hero, shot: Shot, contact: ht.Contact) -> None:
        """What an editor knows, and so can complete."""
        assert_type(scene.add(Enemy()), Enemy)
        assert_type(scene.all(Coin), list[Coin])
        assert_type(scene.first(Hero), Hero | None)
        assert_type(scene.level.find("coin")[0].feet, ht.Vec)
        assert_type(scene.level.layer("tiles").tiles, ht.TileMap | None)
        assert_type(scene.drops.x, NDArray[np.float64])
        assert_type(scene.timer, ht.Timer)
        assert_type(scene.camera.visible_area, ht.Box)
        assert_type(scene.game.records, ht.Records)
        assert_type(scene.game.settings.music_volume, float)
        assert_type(scene.game.saved, dict[str, Any])
        assert_type(scene.game.random.choice(["a", "b"]), str)
        assert_type(scene.world.query(hero.bounds), list[ht.Body])
        assert_type(next(iter(scene.world.step())), ht.Contact)
        assert_type(contact.between("hero", "coin"), ht.Contact | None)
        assert_type(contact.tile, ht.Tile | None)
        assert_type(hero.velocity, ht.Vec | Any)
        assert_type(hero.body.on_ground, bool)
        assert_type(hero.pad.direction * 2 + (1, 0), ht.Vec)
        assert_type(ht.Box(0, 0, 1, 1).scaled(2).moved(1, 1), ht.Box)
        assert_type(ht.Box(0, 0, 1, 1).rotated(45), ht.Polygon)
        assert_type(ht.sweep(hero.shape, (1, 0), shot.shape), ht.Hit | None)
        assert_type(ht.solve_level(LEVEL).solved, bool)
        assert_type(ht.run(Title, size=(320, 240)), ht.Game)

    def mistakes(scene: Play, hero: Hero, canvas: ht.Canvas, contact: ht.Contact) -> None:
        ht.Wrold()  # type: ignore[attr-defined]
        ht.Box(0, 0, 10)  # type: ignore[call-arg]
        ht.Tile("lader")  # type: ignore[arg-type]
        ht.PlatformerController(hero)  # type: ignore[arg-type]
        ht.PlatformerController(hero.body, jump_hieght=9)  # type: ignore[call-arg]
        ht.load_level(LEVEL).find(3)  # type: ignore[arg-type]
        ht.run(Hero)  # type: ignore[arg-type]
        scene.add(Hero)  # type: ignore[type-var]
        scene.first(Hero).remove()  # type: ignore[union-attr]
        scene.after(1.5, scene.rain)  # type: ignore[arg-type]
        scene.after(10, scene.add)  # type: ignore[arg-type]
        scene.world.add_actor(hero.shape, bounce="high")  # type: ignore[arg-type]
        scene.world.raycast((0, 0), (1, 1)).point.normalized()  # type: ignore[union-attr]
        scene.drops.ring((0, 0), speed=2)  # type: ignore[call-arg]
        hero.x = 5  # type: ignore[misc]
        hero.vx = "fast"  # type: ignore[assignment]
        hero.velocity.x = 5  # type: ignore[misc]
        hero.body.on_ground = True  # type: ignore[misc]
        hero.bounds.w = 3  # type: ignore[misc]
        hero.kill()  # type: ignore[attr-defined]
        contact.normal.z.hex()  # type: ignore[attr-defined]
        canvas.circle((0, 0), "red")  # type: ignore[call-arg, arg-type]

    class WrongHook(ht.GameObject):
        def draw(self) -> None: ...  # type: ignore[override]
