import hantei as ht

LEVEL = """
#..............................................................#
#........................................................o..G..#
#.........................ooo...........................########
#.....................H#########......................--.......#
#.........ooo.........H.........................o..o...........#
#........-----........H........................######..........#
#.....................H........................................#
#....o................H...............o.o.o..---...............#
#....##........../L...H....oo......o...........................#
#.P..##....s..../##L..H..s.....s..###.m.......o..s...o..s..ooo.#
###########################^^########........###################
#####################################........###################
"""


class Coin(ht.GameObject):
    shape = ht.Circle(0, 0, 10)
    color = "gold"
    hits = ["hero"]

    def on_collision(self, other, contact):
        self.remove()
        self.game.score += 1
        self.game.audio.play("coin")
        self.scene.burst(self.center, "gold", count=8)


class Slime(ht.GameObject):
    size = (30, 20)
    kind = "actor"
    direction = -1

    def update(self):
        wall_ahead = not self.body.fits(self.direction * 2, 0)
        drop_ahead = self.body.fits(self.direction * 30, 1)
        if wall_ahead or drop_ahead:
            self.direction = -self.direction
        self.vx = self.direction * 1.2

    def draw(self, canvas):
        canvas.box(self.bounds, "hotpink", radius=9)
        draw_eyes(canvas, self.center, self.direction)


class Lift(ht.GameObject):
    size = (80, 12)
    color = "orange"
    kind = "solid"
    body_options = {"one_way": True}

    def start(self):
        path = [self.position, self.position + (200, 0)]
        self.mover = ht.PathMover(self.body, path, speed=1.5, wait=30)

    def update(self):
        self.mover.update()


class Goal(ht.GameObject):
    size = (30, 40)
    hits = ["hero"]

    def on_collision(self, other, contact):
        self.game.audio.play("win")
        self.game.push(ht.GameOverScreen("You made it!", won=True, time=self.scene.steps))

    def draw(self, canvas):
        x, y = self.position
        canvas.box((x, y, 4, 40), "white")
        canvas.polygon([(x + 4, y), (x + 30, y + 10), (x + 4, y + 20)], "tomato")


def draw_eyes(canvas, center, facing):
    for side in (-6, 6):
        eye = center + (side + facing * 3, -3)
        canvas.circle(eye, 4, "white")
        canvas.circle(eye + (facing, 0), 2, "black")


class Hero(ht.GameObject):
    size = (30, 30)
    kind = "actor"

    def start(self):
        self.controller = ht.PlatformerController(self.body, run_speed=4.5, jump_height=130)
        self.scene.camera.follow(self, look_ahead=60, smoothing=0.85)
        self.home = self.position

    def update(self):
        self.controller.update(self.pad)
        if self.controller.jumped:
            self.game.audio.play("jump")
        if self.y > 600:
            self.die()

    def on_collision(self, other, contact):
        if other.layer == "hazard":
            self.die()
        elif other.layer == "slime":
            if contact.normal.y < 0:
                other.remove()
                self.controller.stomp()
                self.game.score += 2
                self.game.audio.play("stomp")
                self.scene.burst(other.center, "hotpink", gravity=0.2)
            else:
                self.die()

    def die(self):
        self.game.audio.play("hurt")
        self.scene.camera.shake()
        self.teleport(self.home.x, self.home.y)
        self.velocity = (0, 0)
        self.controller.reset()

    def draw(self, canvas):
        canvas.box(self.bounds, "deepskyblue", radius=6)
        draw_eyes(canvas, self.center, self.controller.facing)


class Play(ht.Scene):
    gravity = (0, 1)

    def start(self):
        self.load_level(LEVEL, {"P": Hero, "o": Coin, "s": Slime, "m": Lift, "G": Goal})

    def draw_background(self, canvas):
        canvas.gradient((0, 0, 640, 480), "midnightblue", "lightcoral")
        far = self.camera.view(canvas, parallax=0.3)
        for x in range(0, 1500, 300):
            far.polygon([(x - 260, 480), (x, 170 + x % 130), (x + 260, 480)], "darkslateblue")

    def draw(self, canvas):
        canvas.text(f"Score: {self.game.score}", (16, 12), size=24, outline=True)


ht.run(Play, title="Hill Hop")
