import pytest

import hantei as ht


class Plank(ht.GameObject):
    kind, size, color = "solid", (60, 10), "red"

    def start(self):
        self.body.spin = 9


class PicturedPlank(Plank):
    image = ht.Image.from_text(["rrrrrg"], {"r": "red", "g": "lime"}, 10)


class Hinged(PicturedPlank):
    hit_box = ht.Box(0, 0, 10, 10)


def after_a_quarter_turn(kind):
    game = ht.Game(ht.Scene, size=(120, 120))
    plank = game.scene.add(kind(30, 55))
    while plank.body.angle < 90:
        game.step()
    return game, plank


def color_at(game, x, y):
    return tuple(game.render().get_at((x, y)))[:3]


@pytest.mark.parametrize("kind", [Plank, PicturedPlank])
def test_a_picture_turns_with_its_body_and_the_object_keeps_its_place(kind):
    game, plank = after_a_quarter_turn(kind)
    assert (plank.position, plank.center, plank.angle) == ((30, 55), (60, 60), 0)
    background = color_at(game, 2, 2)
    assert color_at(game, 60, 35) != background == color_at(game, 35, 60)
    plank.teleport(0, 0)
    assert (plank.position, plank.body.center) == ((0, 0), (30, 5))


def test_a_picture_turns_about_the_hit_box():
    game, _ = after_a_quarter_turn(Hinged)
    assert (color_at(game, 35, 60), color_at(game, 35, 110)) == ((255, 0, 0), (0, 255, 0))
