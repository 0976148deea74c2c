"""Correct programs get no warning: ours, and others that look like a mistake."""

import importlib
import pkgutil
import runpy
import sys
from pathlib import Path

import pytest

import hantei as ht
from hantei.engine.diagnostics import scene_checks
from hantei.engine.diagnostics.source.program import Program, definitions
from hantei.engine.diagnostics.source.review import findings_in
from hantei.engine.runtime.running import capture_setup
from hantei.games import GAMES, main_of
from tests.engine.mistakes.beginner import warnings_of, write_game

ROOT = Path(__file__).parents[3]
ENEMY = "class Enemy(ht.GameObject):\n    size = (8, 8)\n"
GHOST = {"coin": "hits = {'enemy'}", "start": "self.add(Ghost(50, 50))"}


def program(name, **parts):
    return pytest.param(parts, id=name)


LOOKALIKES = [
    program(
        "a pool",
        start="self.pool = [Coin(9, 9) for _ in range(3)]\nself.after(500, self.take)",
        play="def take(self):\n    self.add(self.pool.pop())",
    ),
    program(
        "a boss that comes later",
        start="self.boss = Coin(9, 9)\nself.after(500, lambda: self.add(self.boss))",
    ),
    program(
        "a wave added by a loop",
        start="self.wave = [Coin(9, 9)]",
        play="def attack(self):\n    for each in self.wave:\n        self.add(each)",
    ),
    program(
        "add as an action",
        top="from functools import partial",
        start="self.boss = Coin(9, 9)\nself.after(500, partial(self.add, self.boss))",
    ),
    program("a model that is only read", start="self.model = Coin()\nself.n = self.model.size"),
    program("a local that is only read", start="model = Coin(1, 1)\nself.n = model.size"),
    program(
        "a point to follow", start="self.eye = ht.GameObject(9, 9)\nself.camera.follow(self.eye)"
    ),
    program(
        "hooks called by hand",
        middle="class Hud(ht.GameObject):\n    def draw(self, canvas): pass",
        start="self.hud = Hud(5, 5)",
        play="def draw(self, canvas):\n    self.hud.draw(canvas)",
    ),
    program(
        "an object that adds itself",
        middle="class Spark(ht.GameObject):\n    def __init__(self, scene):\n"
        "        super().__init__(1, 1)\n        scene.add(self)",
        start="Spark(self)",
    ),
    program(
        "an object that is told to add itself",
        coin="def enter(self, scene):\n    scene.add(self)",
        start="coin = Coin(90, 9)\ncoin.enter(self)",
    ),
    program("random at import", top="SIZE = random.randint(1, 9)"),
    program("random in draw", coin="def draw(self, canvas):\n    self.shake = random.random()"),
    program(
        "random in a helper of draw",
        top="def flicker():\n    return random.random()",
        coin="def draw(self, canvas):\n    self.glow(canvas)\n"
        "def glow(self, canvas):\n    canvas.circle((0, 0), 1 + flicker(), 'red')",
    ),
    program("random for an effect", hit="self.scene.burst(self.center, size=random.random() + 1)"),
    program("random for a look", hit="hue = random.choice(['red'])\nself.color = hue"),
    program(
        "random stars",
        start="self.stars = [(random.random(), 1) for _ in range(3)]",
        play="def draw(self, canvas):\n    for star in self.stars: canvas.circle(star, 1, 'red')",
    ),
    program(
        "random with a seed",
        start="random.seed(self.game.seed)",
        update="self.vy = random.random()",
    ),
    program("a stream of its own", top="dice = random.Random(4)", update="self.vy = dice.random()"),
    program(
        "game.random by another name", update="random = self.game.random\nself.vy = random.random()"
    ),
    program(
        "sleep on a thread",
        top="import threading",
        start="threading.Thread(target=self.poll).start()",
        play="def poll(self):\n    time.sleep(0.001)",
    ),
    program("sleep in a tool", play="def export(self):\n    time.sleep(1)"),
    program("a loop that ends", update="while True:\n    if self.lives: break"),
    program(
        "a script's loop",
        hero="def life(self):\n    while True:\n        yield 1",
        hit="self.sequence(self.life)",
    ),
    program(
        "a timer started once", update="if self.scene.steps == 1:\n    self.every(500, self.boom)"
    ),
    program(
        "an update chosen in start",
        coin="def start(self):\n    def update():\n        self.vx = 0\n    self.update = update",
    ),
    program("an update shared by classes", top="def update(self): pass", coin="update = update"),
    program(
        "a property with a setter",
        coin="@property\ndef worth(self): return 1\n@worth.setter\ndef worth(self, value): pass",
    ),
    program("types", coin="owner: 'Hero'\nimage: 'ht.Image'\ncolor: 'str'\nbox: tuple[int, int]"),
    program(
        "a property read for its effect",
        top="from functools import cached_property",
        coin="@cached_property\ndef art(self): return 1\ndef start(self):\n    self.art",
    ),
    program("a probe", update="try:\n    self.boom\nexcept AttributeError:\n    pass"),
    program(
        "an optional hook",
        middle="class Calm(Hero):\n    boom = None",
        update="if self.boom and not self.lives:\n    self.boom()",
    ),
    program("a flag with a method's name", update="self.flash = True\nif self.flash: self.vy = 0"),
    program(
        "a flag named remove",
        coin="def start(self):\n    self.remove = True\n    self.n = self.remove",
    ),
    program(
        "unused arguments",
        coin="def on_exit(self, other, contact):\n    del other\n    del contact",
    ),
    program("a local that is read", update="speed = self.speed * 2\nself.vx = speed"),
    program("a local left over", update="x, y = self.position\nspeed = self.speed"),
    program("a handle left over", play="coin = None", start="coin = self.add(Coin(90, 90))"),
    program("a declared global", top="won = False", hit="global won\nwon = True"),
    program("a default name", update="self.name = self.lives == 0 or 'alive'"),
    program(
        "a layer named in capitals", coin="layer = 'Coin'", hit="if other.layer == 'Coin': pass"
    ),
    program(
        "a layer given to a body",
        start="self.world.add_sensor(ht.Box(0, 90, 1, 1), layer='coins')",
        hit="if other.layer == 'coins': pass",
    ),
    program("a layer that is only near", hit="if other.layer in ('corn', 'coin2'): pass"),
    program(
        "a swarm found later",
        start="self.add_swarm(ht.Circle(0, 0, 1))\nself.world.swarms[0].spawn(1, 1)",
    ),
    program(
        "an action that is made by a call",
        hero="def later(self):\n    return self.boom",
        hit="self.tween(self, 9, alpha=0, then=self.later())",
    ),
    program(
        "a controller driven elsewhere",
        coin="kind = 'actor'\ndef start(self):\n    self.legs = ht.TopDownController(self.body)",
        play="def update(self):\n    self.first(Coin).legs.drive(1, 0)",
    ),
    program(
        "a shared layer", middle=f"{ENEMY}    layer = 'enemy'\nclass Ghost(Enemy): pass", **GHOST
    ),
    program(
        "a layer of its own", middle=f"{ENEMY}class Ghost(Enemy):\n    layer = 'ghost'", **GHOST
    ),
    program(
        "a subclass that is told apart",
        middle=f"{ENEMY}class Ghost(Enemy): pass",
        hit="if other.layer == 'ghost': pass",
        **GHOST,
    ),
    program(
        "a subclass with no body", middle=f"{ENEMY}class Ghost(Enemy):\n    kind = None", **GHOST
    ),
]


def findings_of(classes):
    """Unlike a game's own review, this lets any error of the checks through."""
    program = Program(classes[0])
    program.classes = classes
    return sorted(set(findings_in(program, classes)))


def classes_under(path):
    return [kind for kind, place in definitions.items() if Path(place.file).is_relative_to(path)]


@pytest.mark.parametrize("parts", LOOKALIKES)
def test_what_only_looks_like_a_mistake(parts, tmp_path):
    file, _ = write_game(tmp_path, **parts)
    assert warnings_of(file) == []
    main = ht.testing.load(file)
    assert findings_of(Program(main.Play).classes) == []


@pytest.mark.parametrize("name", GAMES)
def test_the_source_of_a_bundled_game(name):
    package = importlib.import_module(f"hantei.games.{name.replace('-', '_')}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
    classes = classes_under(package.__path__[0])
    assert len(classes) >= 5
    assert findings_of(classes) == []


@pytest.mark.slow
@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("name", GAMES)
def test_the_play_of_a_bundled_game(name, monkeypatch):
    monkeypatch.setattr(scene_checks, "is_checked", definitions.__contains__)
    monkeypatch.setattr(scene_checks, "_review", lambda kind: None)
    setup = capture_setup(main_of(name))
    game = setup.new_game(demo=True)
    for _ in range(400):
        game.step(setup.demo_input(game))


PROGRAMS = [
    file
    for folder in ("examples", "src/hantei/tools/templates")
    for file in sorted((ROOT / folder).rglob("*.py"))
    if "ht.run(" in file.read_text("utf-8")
]


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("file", PROGRAMS, ids=lambda file: file.relative_to(ROOT).as_posix())
def test_an_example_a_tutorial_or_a_template(file, monkeypatch):
    monkeypatch.syspath_prepend(file.parent)
    monkeypatch.setattr("sys.argv", [str(file)])
    monkeypatch.setattr(ht, "run", lambda *_, **__: None)
    older = set(sys.modules)
    try:
        variables = runpy.run_path(str(file), run_name="__main__")
        kinds = [each for each in variables.values() if isinstance(each, type)]
        for kind in [each for each in kinds if each in definitions and issubclass(each, ht.Scene)]:
            assert findings_of(Program(kind).classes) == []
    finally:
        # Two templates may each have a music.py.
        for name in set(sys.modules) - older:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(str(file.parent)):
                del sys.modules[name]
