import hantei as ht


class Wall(ht.GameObject):
    kind = "solid"
    color = "darkslateblue"


class Paddle(ht.GameObject):
    size = (96, 14)
    color = "skyblue"
    kind = "solid"
    body_options = {"one_way": True}
    stay_on_screen = True

    def update(self):
        self.vx = self.pad.x * 8


class Ball(ht.GameObject):
    shape = ht.Circle(0, 0, 8)
    color = "white"
    velocity = (3, 4)
    kind = "actor"
    body_options = {"bounce": 1}


class Play(ht.Scene):
    background = "#141432"

    def start(self):
        self.add(Ball(320, 240))
        self.add(Wall(0, 0, size=(640, 40)))
        self.add(Wall(-20, 0, size=(20, 520)))
        self.add(Wall(640, 0, size=(20, 520)))
        self.add(Paddle(272, 440))

    def draw(self, canvas):
        canvas.text("Paddle", (16, 6), size=24)


ht.run(Play, title="Paddle")
