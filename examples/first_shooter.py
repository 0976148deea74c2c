import hantei as ht


class Shot(ht.GameObject):
    size, velocity, remove_off_screen = (4, 16), (0, -15), True


class Enemy(ht.GameObject):
    size, velocity, remove_off_screen = (24, 24), (0, 2), True
    hits = {"shot", "ship"}

    def on_collision(self, other, contact):
        self.remove()
        other.remove()
        self.scene.burst(self.center, "orange")
        self.game.score += other.layer == "shot"


class Ship(ht.GameObject):
    size, hit_scale, stay_on_screen = (32, 32), 0.7, True

    def update(self):
        self.velocity = self.pad.direction * 5
        if self.pad.repeated("a", every=8):
            self.scene.add(Shot(center=self.center))

    def on_collision(self, other, contact):
        if other.layer == "enemy":
            self.game.push(ht.GameOverScreen())


class Play(ht.Scene):
    def start(self):
        self.add(Ship(304, 400))
        self.every(20, lambda: self.add(Enemy(self.game.random.randint(0, 616), -24)))

    def draw(self, canvas):
        canvas.text(f"Score: {self.game.score}", (16, 16), size=24)


ht.run(Play)
