import hantei as ht


class Ship(ht.GameObject):
    size = (32, 24)
    color = "skyblue"
    stay_on_screen = True

    def update(self):
        self.velocity = self.pad.direction * 5


class Play(ht.Scene):
    background = "#0b0b1e"

    def start(self):
        self.ship = self.add(Ship(304, 400))


ht.run(Play, title="Star Patrol")
