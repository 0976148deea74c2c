"""A mistake that raises is shown at its line, with what to write."""

import traceback

import pytest

from tests.engine.mistakes.beginner import case, play, write_game

SIZED = "def start(self):\n    Coin.shape.rotated(5) #!"
MISTAKES = [
    case("self. forgotten", "self.speed", update="self.vx = speed #!"),
    case("self. forgotten on a method", "self.boom", update="boom() #!"),
    case("self. forgotten on the pad", "self.pad", update="pad.held('a') #!"),
    case("self. forgotten in a sum", "self.lives", update="lives -= 1 #!"),
    case("self. forgotten in a lambda", "self.add", start="self.after(1, lambda: add(1)) #!"),
    case("the score", "self.game.score", hit="score += 1 #!"),
    case("a global", "global coins", top="coins = 0", hit="coins += 1 #!"),
    case("canvas in update", "def draw(self, canvas)", update="canvas.text('Hi', (0, 0)) #!"),
    case("self in the class", "speed = 3", coin="self.speed = 3 #!"),
    case("hook without self", "def update(self):", coin="def update(): pass"),
    case("method without self", "def jump(self", hero="def jump(): pass", update="self.jump() #!"),
    case(
        "method without self, with more",
        "def hurt(self",
        hero="def hurt(amount): pass",
        update="self.hurt(1) #!",
    ),
    case(
        "no base class",
        "class Gem(ht.GameObject)",
        middle="class Gem:\n    size = (4, 4)",
        start="self.add(Gem(1, 2)) #!",
    ),
    case(
        "no base class, no place",
        "class Gem(ht.GameObject)",
        middle="class Gem:\n    size = (4, 4)",
        start="self.add(Gem()) #!",
    ),
    case(
        "scene without a base class",
        "class Play(ht.Scene)",
        middle="class Title: pass",
        run="ht.run(Title)",
    ),
    case("scene added", "self.game.switch", hit="self.scene.add(Play()) #!"),
    case("scene assigned", "game.switch(", hit="self.game.scene = Play() #!"),
    case("shape of a class with a size", "ht.Box(0, 0, 10, 10)", coin=SIZED),
    case("place of a class", "first(Coin)", update="self.vx = Coin.x - self.x #!"),
    case("method of a class", "first(Coin)", hit="Coin.remove() #!"),
    case("class followed", "first(Hero)", start="self.camera.follow(Hero) #!"),
    case("class added", "Coin(x, y)", start="self.add(Coin) #!"),
    case(
        "class as ignore", "first(Hero)", start="self.world.raycast((0, 0), (9, 9), ignore=Hero) #!"
    ),
    case("part of the velocity", "set vx or vy", update="self.velocity.x = 3 #!"),
    case("item of the velocity", "self.vx", update="self.velocity[0] = 3 #!"),
    case("x assigned", "teleport", update="self.x += 3 #!"),
    case("action called at once", "Leave off the brackets", hit="self.after(30, self.boom()) #!"),
    case(
        "timer's function needs an argument",
        "lambda: self.hurt(...)",
        hero="def hurt(self, amount): pass #!",
        update="self.after(1, self.hurt)",
    ),
    case(
        "tween's function needs an argument",
        "lambda: self.hurt(...)",
        hero="def hurt(self, amount): pass #!",
        update="self.tween(self, 1, alpha=0, then=self.hurt)",
    ),
    case("pressed as a list", 'pressed("a")', update="self.vx = 'a' in self.pad.pressed #!"),
    case("run inside the class", "left margin", play="ht.run(Play) #!", run=""),
    case("missing image", "main.py, line", coin="size = None\nimage = 'cion.png' #!"),
    case(
        "missing image in a level",
        "main.py, line",
        middle="class Gem(ht.GameObject):\n    image = 'gem.png' #!",
        start="self.load_level('..o.\\n####', {'o': Gem})",
    ),
    case("missing image, first seen when drawn", "main.py, line", coin="image = 'c.png' #!"),
    case("missing background", "main.py, line", play="background = 'sky.png' #!"),
    case("unknown colour", "main.py, line", coin="color = 'rde' #!"),
    case("unknown colour of one", "main.py, line", start="self.add(Coin(color='rde')) #!"),
    case("unknown kind", "main.py, line", coin="kind = 'actr' #!"),
]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("advice", "parts"), MISTAKES)
def test_an_error_says_what_to_write(advice, parts, tmp_path):
    file, line = write_game(tmp_path, **parts)
    with pytest.raises(Exception) as caught:
        play(file, steps=5)
    assert advice in str(caught.value)
    own = [each for each in traceback.extract_tb(caught.tb) if each.filename == str(file)]
    assert line is None or own[-1].lineno == line


def test_a_game_object_can_be_ignored_by_a_ray(tmp_path):
    ray = "self.scene.world.raycast(self.center, (99, 5), ignore=self)"
    play(write_game(tmp_path, update=f"assert {ray}.body.layer == 'coin'")[0], steps=1)
