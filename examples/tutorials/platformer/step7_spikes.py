import hantei as ht

LEVEL = """
#..............................................................#
#........................................................o.....#
#.........................ooo...........................########
#.....................H#########......................--.......#
#.........ooo.........H.........................o..o...........#
#........-----........H........................######..........#
#.....................H........................................#
#....o................H...............o.o.o..---...............#
#....##........../L...H....oo......o...........................#
#.P..##........./##L..H...........###.........o......o.....ooo.#
###########################^^########...########################
#####################################...########################
"""


class Coin(ht.GameObject):
    shape = ht.Circle(0, 0, 10)
    color = "gold"
    hits = ["hero"]

    def on_collision(self, other, contact):
        self.remove()
        self.game.score += 1
        self.game.audio.play("coin")


class Hero(ht.GameObject):
    size = (30, 30)
    color = "deepskyblue"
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

    def die(self):
        self.game.audio.play("hurt")
        self.scene.camera.shake()
        self.teleport(self.home.x, self.home.y)
        self.velocity = (0, 0)
        self.controller.reset()


class Play(ht.Scene):
    gravity = (0, 1)

    def start(self):
        self.load_level(LEVEL, {"P": Hero, "o": Coin})

    def draw(self, canvas):
        canvas.text(f"Score: {self.game.score}", (16, 12), size=24, outline=True)


ht.run(Play, title="Hill Hop")
