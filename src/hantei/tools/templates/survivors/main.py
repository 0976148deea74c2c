# Keep the lantern alight until dawn. Arrows walk, and your spells cast themselves.

from art import GLOW, KINDS, MONSTER, TILES, Blast, Grave, Graveyard
from demo import demo_player
from music import INTRO, THEME

import hantei as ht

NIGHT = 3 * 60 * 60  # Three minutes. There are 60 steps in a second.
GIFTS = ["More sparks", "More wisps", "A louder bell", "Hotter fire", "Swift boots"]
# For each of the KINDS of monster, in the order in which they appear:
HIT_POINTS = [10, 15, 60, 240]
SPEEDS = [0.9, 1.6, 1.1, 1.5]


class Witch(ht.GameObject):
    image, image_offset = ht.Animation("witch_*.png", 7), (0, -8)
    shape, kind = ht.Circle(0, 0, 9), "actor"
    hearts, gems, level = 5, 0, 1

    def update(self):
        speed = 2.2 + 0.3 * self.scene.gifts["Swift boots"]
        self.velocity = self.pad.direction * speed
        self.flip_x = self.vx < 0 if self.vx else self.flip_x
        self.sprite.speed = self.pad.direction.length

    def on_collision(self, other, contact):
        if other.layer == "gem":
            self.gems += 1
            self.game.audio.play("blip", 0.3, pitch=1 + self.gems % 8 / 8)

    def on_stay(self, other, contact):
        if other.layer == "monster" and not self.sprite.blinking:
            self.hearts -= 1
            self.blink(60)
            self.scene.camera.shake(8)
            self.game.audio.play("hurt")


class Play(Graveyard):
    pausable = True  # Enter pauses.
    time_left, gems_needed = NIGHT, 5

    def start(self):
        things, solid = {"P": Witch, "g": Grave}, dict.fromkeys(TILES, "solid")
        self.load_level("level.txt", things, tile_size=32, legend=solid, images=TILES)
        self.witch, self.gifts = self.first(Witch), dict.fromkeys(GIFTS, 0)
        self.camera.follow(self.witch, smoothing=0.85)
        self.sort_by_feet()
        # A swarm keeps thousands of things in arrays. Separate ones do not stack.
        body, dot = ht.Circle(0, 0, 10), ht.Circle(0, 0, 6)
        foe = {"layer": "monster", "hits": {"witch", "spell"}, "separate": True}
        columns = {"hp": 0, "speed": 0.0}
        self.monsters = self.add_swarm(body, columns=columns, **foe, **MONSTER)
        spell = {"layer": "spell", "hits": {"monster"}, "lifetime": 80, **GLOW}
        self.sparks = self.add_swarm(dot, image="spark.png", **spell)
        self.wisps = self.add_swarm(dot, image="wisp.png", turn=3, **spell)
        gem = {"layer": "gem", "hits": {"witch"}, "lifetime": 900, "order": -1}
        self.gems = self.add_swarm(dot, image="gem.png", **gem)
        self.gems.home(self.witch, turn=180)  # Each lies still until it has a speed.
        self.every(2, self.raise_monsters)
        self.every(10, self.chase)
        self.every(30, self.cast_spells)
        self.sequence(self.grow)
        self.game.audio.play_music(THEME, intro=INTRO, fade=0.5)

    def raise_monsters(self):
        late, random = self.steps / NIGHT, self.game.random  # From 0 to 1 at dawn.
        wanted = min(5000, 30 + int(9000 * late * late * late))
        count = min(wanted - len(self.monsters), 1 + int(24 * late))
        grave = random.choice(self.all(Grave)).center
        if count > 0 and (grave - self.witch.center).length > 300:
            kind = int(random.uniform(0, min(len(KINDS), 0.8 + 4 * late)))
            x, y = [grave.x] * count, grave.y
            self.monsters.spawn(x, y, tag=kind, hp=HIT_POINTS[kind], speed=SPEEDS[kind])

    def chase(self):
        way = self.world.flow_field(self.monsters, self.witch)  # It goes round walls.
        way.steer(self.monsters, speed=self.monsters.speed)
        near = ht.Circle(*self.witch.center, 80 + 8 * self.witch.level)
        self.gems.vx[self.gems.overlapping(near)] = 6

    def cast_spells(self):
        center, more = self.witch.center, self.gifts["More sparks"]
        if target := self.monsters.nearest(center):
            self.sparks.aimed(center, target, 8, count=1 + 2 * more, spread=20 * more)
            self.game.audio.play("spark.wav")
        self.wisps.ring(center, 2 * self.gifts["More wisps"], 4, angle=self.steps)
        if self.gifts["A louder bell"] and self.steps % 120 == 0:
            self.blast(center, 80 + 20 * self.gifts["A louder bell"])
            self.game.audio.play("bell.wav")

    def on_collision(self, contact):
        if contact.between("spell", "monster"):
            self.blast(contact.point, 14 + 4 * self.gifts["Hotter fire"])
            self.game.audio.play("pop", 0.3, at=contact.point)

    def blast(self, place, radius):
        damage = self.game.random.randint(10, 15) * (1 + self.gifts["Hotter fire"])
        monsters = self.monsters
        caught = monsters.overlapping(ht.Circle(*place, radius))
        monsters.hp[caught] -= damage
        monsters.flash(caught)
        dead = monsters.hp <= 0
        self.gems.spawn(monsters.x[dead], monsters.y[dead])
        self.game.score += monsters.kill(dead)
        self.add(Blast(center=place, scale=radius / 100))
        self.popup(damage, place - (0, radius), "gold")

    def grow(self):
        witch = self.witch
        while True:  # Each yield waits: first for enough gems, and then for a choice.
            yield lambda: witch.gems >= self.gems_needed
            witch.level, witch.hearts = witch.level + 1, min(5, witch.hearts + 1)
            witch.gems, self.gems_needed = 0, 3 * witch.level * witch.level
            self.game.audio.play("powerup")
            title, offers = f"Level {witch.level}", self.game.random.sample(GIFTS, 3)
            choice = yield ht.Dialog(title, "Choose a gift.", offers, cancel=offers[0])
            self.gifts[choice] += 1

    def update(self):
        self.time_left -= 1
        won = self.time_left == 0
        if won or self.witch.hearts <= 0:
            self.game.audio.stop_music(fade=1)
            self.game.audio.play("win" if won else "lose")
            self.game.push(ht.GameOverScreen("Dawn!" if won else "Lights out", won=won))


class Title(ht.TitleScreen):
    name, tagline = "Last Lantern", "Hold out until dawn"
    modes, controls = {"Play": Play}, {"Walk": "left up right down"}


if __name__ == "__main__":
    ht.run(Title, title="Last Lantern", size=(800, 480), demo=demo_player)
