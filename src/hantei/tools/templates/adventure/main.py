# Fetch the ember from the cave, and light the beacon. F lets a second player join.

from demo import demo_player
from music import CAVE, MEADOW

import hantei as ht

WALLS = {"T": "tree", "w": "hedge", "#": "cliff", "%": "rock", "~": "lake", "=": "bank"}
TILES = WALLS | {"b": "bridge", ":": "path", "*": "flowers"}
ITEMS = {"k": "key", "l": "lantern", "p": "potion", "e": "ember"}


class Thing(ht.GameObject):
    size, kind, glow = (26, 16), "solid", None  # Only its foot is in the way.

    def start(self):
        self.sprite.anchor = "bottom"
        if self.glow:
            self.scene.add_light(self, 120, self.glow, brightness=1.4)


class House(Thing):
    image, size = "house.png", (110, 56)


class Fire(Thing):
    image, glow = ht.Animation("fire"), "#ffb060"


class Crystal(Thing):
    image, glow = "crystal.png", "#60b8ff"


class Item(ht.GameObject):
    size = (20, 20)

    def start(self):
        self.item = ITEMS[self.level_object.type] if self.level_object else "coin"
        self.image = f"{self.item}.png"

    def touch(self):  # A hero who walks into a thing calls its `touch`.
        self.scene.give(self.item)
        self.remove()  # The world remembers that it is gone.


class Gate(Thing):
    image, size = "gate.png", (32, 32)

    def touch(self):  # With a `yield` it is a script, which can wait.
        if self.scene.spend("key"):
            self.remove()
        else:
            yield ht.Dialog("", ["Locked. The goblins of the east wood have the key."])


class Door(ht.GameObject):
    image, order, to = "mouth.png", -1, "cave/U"

    def touch(self):
        self.scene.rooms.go_to(self.to)


class Stairs(Door):
    image, to = "stairs.png", "cliffs/C"


class Beacon(Thing):
    image, size = "beacon.png", (44, 36)

    def touch(self):
        if self.scene.bag.get("ember"):
            self.image = ht.Animation("beacon_lit")
            yield 90
        if self.scene.spend("ember"):  # Only now, so quitting meanwhile loses nothing.
            thanks = f"The boats are home. Thank you, {self.game.saved.pop('name')}!"
            yield ht.GameOverScreen("The beacon burns", thanks, won=True, again=NewGame)


class Elder(Thing):
    image = "elder.png"

    def say(self, *pages, choices=None):
        pages = [ht.markup(page).format(name=self.game.saved["name"]) for page in pages]
        return ht.Dialog("Elder", pages, choices, portrait="elder_face.png")

    def touch(self):
        news = "[sky]{name}[/]! The beacon is out, and the boats are lost at sea."
        plea = "Only the [orange]ember[/] in the north cave can light it. Will you go?"
        if "sword" in self.scene.bag and self.scene.spend("coin", 5):
            self.scene.give("potion")
        elif "sword" in self.scene.bag:
            yield self.say("Bring me 5 [icon=coin], and I will brew you a potion.")
        elif (yield self.say(news, plea, choices=["I will", "Not yet"])) == "I will":
            self.scene.give("sword")
            yield self.say("It is dark there. I left a [gold]lantern[/] by the lake.")


class Bush(Thing):
    image, health, respawns = "bush.png", 1, True

    def on_collision(self, other, contact):
        if other.layer == "sword":
            self.health -= 1
            self.game.audio.play("hit", at=self)
            self.scene.burst(self.center, ["white", "lime"])
            if self.health > 0:
                self.body.push(*(self.center - other.center).normalized() * 8)
            else:
                self.scene.add(Item(center=self.center))
                self.remove()


class Goblin(Bush):
    image, kind, health, speed = ht.Animation("goblin", 10), "actor", 3, 1.7

    def start(self):
        super().start()
        self.sequence(self.hunt, repeat=True)

    def hunt(self):
        self.velocity = ht.Vec.polar(0.5, self.game.random.uniform(0, 360))
        yield 25
        world, hero = self.scene.world, self.scene.first(Hero, nearest_to=self)
        if (hero.center - self.center).length < 180 and world.can_see(self, hero):
            self.scene.popup("!", self.center - (0, 30), "gold")
            for _ in range(20):
                path = world.find_path(self, hero, within=16) or []
                goal = path[1] if len(path) > 1 else hero.center  # path[0] is here.
                self.velocity = (goal - self.center).normalized() * self.speed
                yield 10


class Bat(Goblin):
    image, health, speed = ht.Animation("bat"), 1, 2.2


class Chief(Goblin):
    scale, health, speed, respawns = 2, 10, 2, False


class Hero(ht.GameObject):
    size, kind, image_offset, hearts = (18, 14), "actor", (0, -8), 4

    def start(self):
        self.animations = self.game.assets.sheet(f"hero{self.player}.json").animations
        self.sprite.attach(ht.GameObject(layer="sword"), "blade")  # Drawn in Aseprite.
        self.controller = ht.TopDownController(self.body, speed=2.6)
        self.scene.add_light(self, 70, "wheat")
        self.beam = self.scene.add_light(self, 260, "wheat", cone=80)

    def update(self):
        self.controller.update(self.pad)
        self.beam.angle = self.controller.facing.angle
        self.beam.brightness = 1.4 * self.scene.bag.get("lantern", 0)
        way = ["right", "down", "left", "up"][round(self.beam.angle / 90) % 4]
        if self.pad.pressed("a") and "sword" in self.scene.bag:
            self.animate(f"swing_{way}")
            self.game.audio.play("dash", 0.5)
        elif "swing" not in self.animation or self.animation_finished:
            self.animate(way if self.pad.direction.length else f"stand_{way}")
        if self.pad.pressed("b") and self.hearts < 4 and self.scene.spend("potion"):
            self.hearts = 4

    def on_collision(self, other, contact):
        if hasattr(other, "touch"):
            self.scene.sequence(other.touch)

    def on_stay(self, other, contact):
        if isinstance(other, Goblin) and not self.sprite.blinking:
            self.hearts -= 1
            self.blink(70)
            self.body.push(*(self.center - other.center).normalized() * 6)
            self.game.audio.play("hurt")
            if self.hearts == 0:
                self.game.push(ht.GameOverScreen("You fell", "You keep your bag."))


THINGS = {"P": Hero, "E": Elder, "B": Beacon, "h": House, "f": Fire, "c": Crystal}
THINGS |= {"X": Gate, "C": Door, "U": Stairs, "u": Bush, "g": Goblin, "v": Bat}
THINGS |= {"K": Chief} | dict.fromkeys(ITEMS, Item)


class Play(ht.Scene):
    pausable, background = True, "#39463c"  # Enter pauses. The minimap shows this.

    def start(self):
        self.bag = self.game.saved.setdefault("bag", {})  # `saved` is kept on disk.
        self.rooms = self.load_world(
            "island.world",
            THINGS,
            camera="room",
            tile_size=32,
            legend=dict.fromkeys(WALLS, "solid"),
            images={key: f"{name}.png" for key, name in TILES.items()},
            state=self.game.saved.setdefault("island", {}),
        )
        self.sort_by_feet()
        self.add_darkness(0.94, area=self.rooms.levels[-1])
        self.add_minimap((532, 8, 100, 75), {Hero: "white", Goblin: "red"}, zoom=0.1)

    def give(self, item):
        self.bag[item] = self.bag.get(item, 0) + 1
        self.game.score += 10
        self.game.audio.play("coin" if item == "coin" else "powerup")

    def spend(self, item, count=1):
        if self.bag.get(item, 0) >= count:
            self.bag[item] -= count
            self.game.audio.play("checkpoint")
            return True

    def update(self):
        tune = CAVE if self.rooms.current.name == "cave" else MEADOW
        self.game.audio.play_music(tune, fade=1)  # If it is playing, it plays on.
        if self.game.pads[1].joined and len(self.cameras) == 1:
            friend = self.add(Hero(center=self.camera.target.center, player=1))
            self.add_camera().follow(friend)
        elif not self.game.pads[1].joined and len(self.cameras) == 2:
            self.cameras[1].target.remove()
            self.cameras[1].remove()

    def draw_background(self, canvas):
        ground = "floor.png" if self.rooms.current.name == "cave" else "grass.png"
        self.camera.view(canvas).tiled(ground)

    def draw(self, canvas):
        for camera in self.cameras:
            hearts = ht.markup("[icon=heart]" * camera.target.hearts)
            canvas.text(hearts, (camera.viewport.x + 8, 4), size=24)
        bag = [f"[icon={item}]{count}" for item, count in self.bag.items() if count]
        canvas.text(ht.markup("  ".join(bag)), (8, 444), size=24, outline=True)


class NewGame(ht.Scene):
    background = "title.png"

    def start(self):
        self.add(ht.TextField((200, 220, 240, 40), max_length=10, on_submit=self.begin))

    def begin(self, name):
        self.game.saved.update(name=name.strip() or "Wren", bag={}, island={})
        self.game.switch(Play, "circle")

    def draw(self, canvas):
        canvas.text("What is your name?", (320, 190), size=24, anchor="center")


class Title(ht.TitleScreen):
    name, tagline = "Ember Isle", "Walk into things to talk, open and take"
    controls = {"Walk": "left up right down", "Sword": "a", "Potion": "b", "Join": "F"}
    background = "title.png"

    @property
    def modes(self):
        resume = {"Continue": Play} if "name" in self.game.saved else {}
        return resume | {"New game": NewGame}


if __name__ == "__main__":
    ht.run(Title, title="Ember Isle", players=(1, 2), demo=demo_player)
