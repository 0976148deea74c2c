import hantei as ht


class Shot(ht.GameObject):
    size = (4, 16)
    color = "gold"
    velocity = (0, -12)
    remove_off_screen = True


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


ht.run(Play, title="Star Patrol")
