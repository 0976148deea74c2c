"""The scene of `hantei play LEVEL_FILE`: the default hero in any level."""

from dataclasses import replace

from hantei.engine.core.game import Game
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.levels.loading import options_in, show_level
from hantei.engine.levels.platforms import interpolated_position
from hantei.engine.levels.playable import LevelSpec, PlayableLevel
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


def play_level(spec: LevelSpec) -> Game:
    return run(LevelScene(spec), title="hantei level", seed=0)


def level_setup(spec: LevelSpec) -> Setup:
    return capture_setup(lambda: play_level(spec))


class _HeroLook(GameObject):
    """Draws the hero, whose body is the level's. Stored replays' checksums hold this name."""

    kind = None
    scene: "LevelScene"

    def draw(self, canvas: Canvas) -> None:
        playable = self.scene.playable
        hero = playable.hero
        box = Box(
            *interpolated_position(hero, scene_state(self.scene).blend),
            hero.bounds.w,
            hero.bounds.h,
        )
        stretch = 0 if hero.on_ground else min(0.15, abs(hero.vy) / playable.unit * 0.4)
        draw_plain_hero(canvas, box, playable.controller.facing, stretch)


class LevelScene(Scene):
    """Shows a `PlayableLevel`, which has all the rules. Both start on the same step."""

    playable: PlayableLevel

    def __init__(self, spec: LevelSpec) -> None:
        self.spec = spec

    def start(self) -> None:
        options = options_in(self, self.spec.options, self.spec.options.legend)
        playable = self.playable = replace(self.spec, options=options).build(self.world)
        show_level(self, LevelArt(playable.level, markers=True), playable.platforms)
        scene_state(self).after_move = playable.check_hero
        self.add(_HeroLook())
        self.game.score, self.time = 0, 0
        unit = playable.unit
        small = unit < _SMALLEST_TILE
        self.camera.zoom = round(_SMALLEST_TILE / unit) if small else min(1, _LARGEST_TILE / unit)
        self.camera.follow(playable.hero, dead_zone=(unit, 2 * unit), smoothing=0.8)

    def update(self) -> None:
        playable = self.playable
        if playable.finished and self.pad.pressed("start"):
            self.restart("fade")
        self.time += not playable.finished
        died = playable.dead
        if died:
            self._burst_at(playable.hero.center, palette.SKY, 24)
            self.camera.shake()
            self.game.audio.play("explosion")
        playable.drive(self.pad)
        if playable.controller.jumped:
            self.game.audio.play("jump")

    def on_collision(self, contact: Contact) -> None:
        finished, coin = self.playable.finished, self.playable.on_contact(contact)
        if coin is not None:
            self.game.score += 1
            self._burst_at(coin.center, palette.GOLD, 8)
            self.game.audio.play("coin")
        if self.playable.finished and not finished:
            self._burst_at(self.playable.hero.center, palette.LIME, 40)
            self.game.audio.play("powerup")

    def draw_background(self, canvas: Canvas) -> None:
        for coin in self.playable.coins:
            coin.owner.visible = coin.enabled

    def _burst_at(self, place: Vec, color: Color, count: int) -> None:
        scale = self.playable.unit / _LARGEST_TILE
        self.burst(place, color, count=count, speed=3 * scale, size=6 * scale)

    def draw(self, canvas: Canvas) -> None:
        playable, (width, height) = self.playable, canvas.size
        if playable.coins:
            coins = f"Coins {self.game.score:.0f}/{len(playable.coins)}"
            canvas.text(coins, (12, 10), color=palette.GOLD, outline=True)
        seconds = self.time / self.game.steps_per_second
        if playable.goals:
            canvas.text(f"{seconds:.1f}", (width - 12, 10), anchor="topright", outline=True)
        if playable.finished:
            middle = (width / 2, height / 3)
            canvas.text("GOAL!", middle, size=48, color=palette.LIME, anchor="bottom", outline=True)
            canvas.text(
                "Enter: play again", (width / 2, height / 3 + 8), anchor="top", outline=True
            )
        elif self.steps < _HINT_STEPS:
            canvas.text(_HINT, (width / 2, height - 10), anchor="bottom", outline=True)
