import hantei as ht


class Play(ht.Scene):
    background = "#141432"

    def draw(self, canvas):
        canvas.text("Paddle", (16, 6), size=24)


ht.run(Play, title="Paddle")
