# Shoot the invaders. Arrows fly, and Space fires.

import hantei as ht


class Shot(ht.GameObject):
    remove_off_screen = True


class Enemy(ht.GameObject):
    image = "enemy.png"
    velocity = (0, 3)  # Pixels a step: none to the right, and 3 down.
    remove_off_screen = True
    hits = ("shot", "ship")  # An object's layer is its class's name in lower case.

    def on_collision(self, other, contact):
        self.remove()
        other.remove()
        self.scene.burst(self.center, ["orange", "gold", "white"])
        self.game.audio.play("boom.wav")
        self.game.score += 10
        if other.layer == "ship":
            self.game.push(ht.GameOverScreen())


class Ship(ht.GameObject):
    def update(self):
        self.velocity = self.pad.direction * 5
        if self.pad.repeated("a", every=10):
            self.scene.add(Shot(center=self.center, image="shot.png", velocity=(0, -9)))
            self.game.audio.play("shot.wav")


class Play(ht.Scene):
    background = "space.png"

    def start(self):
        # What a class can say for all its objects, you can also say for just one.
        self.add(Ship(300, 400, image="ship.png", hit_scale=0.6, stay_on_screen=True))
        # There are 60 steps in a second, so this is four enemies a second.
        self.every(15, lambda: self.add(Enemy(self.game.random.randint(0, 600), -40)))

    def draw(self, canvas):
        canvas.text(f"Score: {self.game.score}", (16, 16), size=24, outline=True)


ht.run(Play)
