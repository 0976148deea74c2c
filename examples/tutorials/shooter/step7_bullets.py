import hantei as ht

SHIP = """
.....w.....
.....w.....
....wbw....
....wbw....
.r.wwwww.r.
.wwwwwwwww.
wwwbwwwbwww
ww..r.r..ww
"""
ALIEN = """
...xxxxx...
..xxxxxxx..
.xxxwwwxxx.
xxxxw.wxxxx
xxxxwwwxxxx
.xxxxxxxxx.
.x..x.x..x.
x..x...x..x
"""


def picture(text, color, scale=3):
    colors = {"x": color, "w": "white", "b": "deepskyblue", "r": "tomato"}
    return ht.Image.from_text(text, colors).scaled(scale)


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
    image = picture(ALIEN, "yellowgreen")
    velocity = (0, 2)
    remove_off_screen = True
    layer = "enemy"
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


class Gunner(Enemy):
    image = picture(ALIEN, "orange", scale=4)
    velocity = (0, 1)
    health = 4
    points = 50

    def start(self):
        self.every(80, self.fire)

    def fire(self):
        self.scene.bullets.aimed(self.center, self.scene.ship, speed=3, count=3, spread=30)


class Ship(ht.GameObject):
    image = picture(SHIP, "white")
    stay_on_screen = True
    hits = ["enemy", "bullet"]
    hit_scale = 0.4
    lives = 3
    shielded = False

    def update(self):
        self.velocity = self.pad.direction * 5
        if self.pad.repeated("a", every=8):
            self.scene.add(Shot(center=self.center))
            self.game.audio.play("shot")

    def on_collision(self, other, contact):
        if self.shielded:
            return
        self.lives -= 1
        self.scene.camera.shake()
        self.game.audio.play("hurt")
        self.shielded = True
        self.alpha = 0.4
        self.after(90, self.lower_shield)
        if self.lives == 0:
            self.game.push(ht.GameOverScreen())

    def lower_shield(self):
        self.shielded = False
        self.alpha = 1


class Play(ht.Scene):
    background = "#0b0b1e"

    def start(self):
        self.ship = self.add(Ship(304, 400))
        self.every(30, self.add_enemy)
        self.bullets = self.add_swarm(
            ht.Circle(0, 0, 4), color="hotpink", layer="bullet", hits=["ship"], lifetime=400
        )

    def add_enemy(self):
        x = self.game.random.randint(20, 580)
        if self.game.random.chance(0.2):
            self.add(Gunner(x, -40))
        else:
            self.add(Enemy(x, -40))

    def draw_background(self, canvas):
        for star in range(60):
            speed = 1 + star % 3
            y = (star * star * 7 + self.steps * speed / 2) % 480
            canvas.box((star * 97 % 640, y, 2, speed * 2), "slategray")

    def draw(self, canvas):
        canvas.text(f"Score: {self.game.score}", (16, 8), size=24, outline=True)
        canvas.text("♥" * self.ship.lives, (624, 8), size=24, color="tomato", anchor="topright")


ht.run(Play, title="Star Patrol")
