import hantei as ht


class Ball(ht.GameObject):
    shape = ht.Circle(0, 0, 8)
    color = "white"
    velocity = (3, 4)


class Play(ht.Scene):
    background = "#141432"

    def start(self):
        self.add(Ball(320, 240))

    def draw(self, canvas):
        canvas.text("Paddle", (16, 6), size=24)


ht.run(Play, title="Paddle")
