import hantei as ht


class Shot(ht.GameObject):
    size = (4, 16)
    color = "gold"
    velocity = (0, -12)
    remove_off_screen = True
    hits = ["enemy"]

    def on_collision(self, other, contact):
        self.remove()
        other.hurt()


class Enemy(ht.GameObject):
    size = (32, 24)
    color = "yellowgreen"
    velocity = (0, 2)
    remove_off_screen = True
    health = 1
    points = 10

    def hurt(self):
        self.health -= 1
        self.flash()
        if self.health == 0:
            self.explode()

    def explode(self):
        self.remove()
        self.game.score += self.points
        self.scene.burst(self.center, ["orange", "gold", "white"])
        self.game.audio.play("explosion")


class Ship(ht.GameObject):
    size = (32, 24)
    color = "skyblue"
    stay_on_screen = True

    def update(self):
        self.velocity = self.pad.direction * 5
        if self.pad.repeated("a", every=8):
            self.scene.add(Shot(center=self.center))
            self.game.audio.play("shot")


class Play(ht.Scene):
    background = "#0b0b1e"

    def start(self):
        self.ship = self.add(Ship(304, 400))
        self.every(30, self.add_enemy)

    def add_enemy(self):
        x = self.game.random.randint(20, 580)
        self.add(Enemy(x, -40))

    def draw(self, canvas):
        canvas.text(f"Score: {self.game.score}", (16, 8), size=24, outline=True)


ht.run(Play, title="Star Patrol")
