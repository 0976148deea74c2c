"""The scene of `hantei play LEVEL_FILE`: the default hero in any level."""

from hantei.engine.core.game import Game
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.levels.course import Course, Recipe
from hantei.engine.levels.loading import show_level
from hantei.engine.levels.platforms import between_steps
from hantei.engine.runtime.running import capture_setup, run
from hantei.engine.runtime.setup import Setup
from hantei.geometry import Box, Vec
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color
from hantei.media.level_art.layers import LevelArt
from hantei.media.level_art.markers import draw_plain_hero
from hantei.physics import Contact

_SMALLEST_TILE, _LARGEST_TILE = 32, 40  # on screen, in px
_HINT = "Arrows: move and climb   Space: jump   Esc: leave"
_HINT_STEPS = 240


def play_level(recipe: Recipe) -> Game:
    return run(LevelScene(recipe), title="hantei level", seed=0)


def level_setup(recipe: Recipe) -> Setup:
    return capture_setup(lambda: play_level(recipe))


class _HeroLook(GameObject):
    """The hero's picture. Its body is the course's."""

    kind = None
    scene: "LevelScene"

    def draw(self, canvas: Canvas) -> None:
        course = self.scene.course
        hero = course.hero
        box = Box(*between_steps(hero, scene_state(self.scene).blend), hero.bounds.w, hero.bounds.h)
        stretch = 0 if hero.on_ground else min(0.15, abs(hero.vy) / course.unit * 0.4)
        draw_plain_hero(canvas, box, course.controller.facing, stretch)


class LevelScene(Scene):
    """Shows a `Course`, which has all the rules. Its first step is the course's first."""

    course: Course

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe

    def start(self) -> None:
        course = self.course = self.recipe.course(self.world)
        show_level(self, LevelArt(course.level, markers=True), course.platforms)
        scene_state(self).after_move = course.check_hero
        self.add(_HeroLook())
        self.game.score, self.time = 0, 0
        unit = course.unit
        small = unit < _SMALLEST_TILE
        self.camera.zoom = round(_SMALLEST_TILE / unit) if small else min(1, _LARGEST_TILE / unit)
        self.camera.follow(course.hero, dead_zone=(unit, 2 * unit), smoothing=0.8)

    def update(self) -> None:
        course = self.course
        if course.finished and self.pad.pressed("start"):
            self.restart("fade")
        self.time += not course.finished
        died = course.dead
        if died:
            self._sparkle(course.hero.center, palette.SKY, 24)
            self.camera.shake()
            self.game.audio.play("explosion")
        course.drive(self.pad)
        if course.controller.jumped:
            self.game.audio.play("jump")

    def on_collision(self, contact: Contact) -> None:
        finished, coin = self.course.finished, self.course.meet(contact)
        if coin is not None:
            self.game.score += 1
            self._sparkle(coin.center, palette.GOLD, 8)
            self.game.audio.play("coin")
        if self.course.finished and not finished:
            self._sparkle(self.course.hero.center, palette.LIME, 40)
            self.game.audio.play("powerup")

    def draw_background(self, canvas: Canvas) -> None:
        for coin in self.course.coins:
            coin.owner.visible = coin.enabled

    def _sparkle(self, place: Vec, color: Color, count: int) -> None:
        scale = self.course.unit / _LARGEST_TILE
        self.burst(place, color, count=count, speed=3 * scale, size=6 * scale)

    def draw(self, canvas: Canvas) -> None:
        course, (width, height) = self.course, canvas.size
        if course.coins:
            coins = f"Coins {self.game.score:.0f}/{len(course.coins)}"
            canvas.text(coins, (12, 10), color=palette.GOLD, outline=True)
        seconds = self.time / self.game.steps_per_second
        if course.goals:
            canvas.text(f"{seconds:.1f}", (width - 12, 10), anchor="topright", outline=True)
        if course.finished:
            middle = (width / 2, height / 3)
            canvas.text("GOAL!", middle, size=48, color=palette.LIME, anchor="bottom", outline=True)
            canvas.text(
                "Enter: play again", (width / 2, height / 3 + 8), anchor="top", outline=True
            )
        elif self.steps < _HINT_STEPS:
            canvas.text(_HINT, (width / 2, height - 10), anchor="bottom", outline=True)
