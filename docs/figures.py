"""Draw the figures of the collision pages: `python docs/figures.py [FOLDER]`.

Positions, hits and counts in them are computed here, by the engine or by the method that it is
compared with.
"""

import sys
from collections.abc import Iterator
from itertools import combinations, pairwise
from pathlib import Path

import hantei as ht
from hantei import Box, Canvas, Circle, Vec, palette

Point = tuple[float, float]
Rgb = tuple[int, int, int]

WIDTH, GAP, ZOOM = 960, 12, 1.5  # At this zoom the font's 16 px become a crisp 24.

SHIP = """
    .......w.......
    ......wsw......
    ......sks......
    .....wsksw.....
    ..r..wsksw..r..
    ..w..wsssw..w..
    ..w.wwsssww.w..
    ..wwwssssswww..
    .wwsssssssssww.
    wwsswwssswwssww
    www..wwwww..www
    w.....g.g.....w
"""


def panels(height: float, *titles: str, stacked: bool = False) -> tuple[Canvas, list[Canvas]]:
    """A new figure, and a view of each titled panel in it with (0, 0) at the panel's corner."""
    columns, rows = (1, len(titles)) if stacked else (len(titles), 1)
    width = (WIDTH - GAP) / columns - GAP
    figure = Canvas((round(WIDTH * ZOOM), round(((height + GAP) * rows + GAP) * ZOOM)))
    figure.clear(palette.INK)
    views = []
    for i, title in enumerate(titles):
        left, top = GAP + i % columns * (width + GAP), GAP + i // columns * (height + GAP)
        view = figure.view(-left, -top, ZOOM)
        view.box((0, 0, width, height), palette.NIGHT, radius=8)
        view.text(title, (14, 10), color=palette.WHITE)
        views.append(view)
    return figure, views


def body(view: Canvas, shape: ht.Shape, color: Rgb, fill: int = 90) -> None:
    view.shape(shape, (*color, fill))
    view.shape(shape, color, 2)


def ghost(view: Canvas, shape: ht.Shape, color: Rgb) -> None:
    view.shape(shape, (*color, 130), 1.4)


def label(
    view: Canvas, text: str, position: Point, color: Rgb = palette.SILVER, anchor: str = "center"
) -> None:
    view.text(text, position, color=color, anchor=anchor)


def arrow(view: Canvas, start: Point, end: Vec, color: Rgb, dash: float = 0) -> None:
    back = (Vec(*start) - end).normalized() * 11
    view.line(start, end + back * 0.7, color, 2, dash)
    view.polygon([end, end + back.rotated(25), end + back.rotated(-25)], color)


def trail(view: Canvas, points: list[Vec], color: Rgb, width: float = 2) -> None:
    for start, end in pairwise(points):
        view.line(start, end, color, width)


def overlap() -> Canvas:
    figure, views = panels(290, "Shared on x alone", "Edge to edge", "Shared on x and y")
    b = Box(130, 130, 130, 80)
    places = [(80, 48), (40, 100), (70, 100)]
    for view, a in zip(views, [Box(*place, 90, 64) for place in places], strict=True):
        for box, color, lane in ((b, palette.GOLD, 0), (a, palette.SKY, 8)):
            body(view, box, color)
            view.box((box.x, 234 - lane, box.w, 5), color)
            view.box((14 + lane, box.y, 5, box.h), color)
        if way_out := ht.penetration(a, b):
            view.box((b.x, b.y, a.right - b.x, a.bottom - b.y), (*palette.RED, 190))
            tail = Vec(a.right, a.y - 14)
            arrow(view, tail, tail + way_out.normal * way_out.depth, palette.WHITE)
            label(view, f"{way_out.depth:g} px out", tail + (10, 0), palette.WHITE, "left")
        hit = ht.overlaps(a, b)
        label(
            view,
            "overlap" if hit else "no overlap",
            (152, 266),
            palette.RED if hit else palette.LIME,
        )
    return figure


def hit_boxes() -> Canvas:
    ship = ht.Image.from_text(
        SHIP,
        {
            "w": palette.CLOUD,
            "s": palette.STEEL,
            "k": palette.SKY,
            "r": palette.RED,
            "g": palette.GOLD,
        },
    )
    whole = Box.around((152, 142), ship.width * 10, ship.height * 10)
    bullets = [Circle(*at, 8) for at in [(84, 96), (216, 98), (118, 84), (230, 146), (108, 206)]]
    bullets += [Circle(*at, 8) for at in [(42, 130), (262, 196), (176, 58), (196, 168)]]
    figure, views = panels(270, "The whole picture", "box.scaled(0.7)", "A small circle")
    for view, shape in zip(views, [whole, whole.scaled(0.7), Circle(152, 150, 20)], strict=True):
        view.image(ship, whole.center, anchor="center", scale=10)
        body(view, shape, palette.SKY, 50)
        hits = [bullet for bullet in bullets if ht.overlaps(bullet, shape)]
        for bullet in bullets:
            body(
                view,
                bullet,
                palette.RED if bullet in hits else palette.LIME,
                200 if bullet in hits else 40,
            )
        label(view, f"hits: {len(hits)}", (152, 246), palette.RED if hits else palette.LIME)
    return figure


def axis_by_axis() -> Canvas:
    start, move, block = Box(24, 56, 32, 32), Vec(220, 150), Box(124, 150, 90, 96)
    across, down = Vec(move.x, 0), Vec(0, move.y)
    figure, views = panels(300, "x, then y", "y, then x", "Both at once")
    for view, moves in zip(views, [(across, down), (down, across), (move,)], strict=True):
        world = ht.World()
        world.add_solid(block)
        hero = world.add_actor(start)
        path, sides = [hero.center], []
        for part in moves:
            if hit := world.shapecast(hero.shape, part, ignore=hero):
                path.append(hero.center + part * hit.time)
                sides.append("lands on top" if hit.normal.y else "hits the side")
            hero.move_by(*part)
            if (hero.center - path[-1]).length > 1:
                path.append(hero.center)
        body(view, block, palette.STEEL)
        view.line(start.center, start.center + move, (*palette.SILVER, 150), 1.4, dash=5)
        ghost(view, start, palette.SKY)
        body(view, hero.shape, palette.SKY)
        trail(view, path[:-1], palette.GOLD)
        arrow(view, *path[-2:], palette.GOLD)
        label(view, sides[0] if sides else "misses the block", (152, 276), palette.CLOUD)
    return figure


def tunnelling() -> Canvas:
    first, move, wall = Circle(60, 84, 10), Vec(160, 0), Box(630, 42, 8, 84)
    shots = [first.moved(*move * step) for step in range(6)]
    figure, (looking, sweeping) = panels(
        160, "Test where it is after each step", "Test the whole path of each step", stacked=True
    )
    body(looking, wall, palette.STEEL, 255)
    for step, shot in enumerate(shots):
        body(looking, shot, palette.RED if ht.overlaps(shot, wall) else palette.SKY)
        label(looking, f"step {step}", (shot.x, 140))
    for shot, following in pairwise(shots):
        arrow(looking, shot.center + (18, 0), following.center - (18, 0), palette.STEEL, dash=5)
    seen = any(ht.overlaps(shot, wall) for shot in shots)
    label(looking, "hit" if seen else "never seen to hit", (920, 21), palette.RED, "right")

    body(sweeping, wall, palette.STEEL, 255)
    for step, shot in enumerate(shots):
        hit = ht.sweep(shot, move, wall)
        end = shot.moved(*move * (hit.time if hit else 1))
        sweeping.shape(ht.Capsule(shot.center, end.center, shot.radius), (*palette.SKY, 50))
        body(sweeping, shot, palette.SKY)
        label(sweeping, f"step {step}", (shot.x, 140))
        if hit:
            body(sweeping, end, palette.GOLD, 200)
            arrow(
                sweeping, hit.point - (0, 24), hit.point - (0, 24) + hit.normal * 40, palette.WHITE
            )
            label(sweeping, "normal", hit.point - (48, 24), palette.WHITE, "right")
            label(sweeping, f"hit at time {hit.time:g}", hit.point + (24, 0), palette.GOLD, "left")
            break
    return figure


def contact_states() -> Canvas:
    colors = {"ENTER": palette.LIME, "STAY": palette.GOLD, "EXIT": palette.RED}
    figure, views = panels(156, "Slowly through a zone", "Through it in one step", stacked=True)
    for view, speed in zip(views, (100, 700), strict=True):
        world = ht.World()
        zone = world.add_sensor(Box(320, 46, 300, 64))
        ball = world.add_sensor(Circle(70, 78, 14), velocity=(speed, 0))
        body(view, zone.shape, palette.STEEL, 60)
        body(view, ball.shape, palette.SKY)
        while ball.x + speed < 900:
            states = [contact.state.name for contact in world.step()]
            color = colors[states[-1]] if states else palette.SKY
            arrow(view, ball.previous + (22, 0), ball.center - (22, 0), palette.SILVER)
            body(view, ball.shape, color)
            label(view, ", then ".join(states) or "-", (ball.x, 132), color)
    return figure


def leading() -> Canvas:
    gun, speed, start, drift = Vec(130, 250), 36, Circle(90, 80, 13), Vec(32, 0)
    aim = ht.intercept(gun, speed, start.center, drift)
    velocities = [(start.center - gun).normalized() * speed, aim.velocity]
    figure, views = panels(290, "Aim at where it is", "Aim at where it will be")
    for view, velocity in zip(views, velocities, strict=True):
        world = ht.World()
        target = world.add_sensor(start, velocity=drift)
        shot = world.add_sensor(Circle(*gun, 5), velocity=velocity)
        hit = False
        while not hit and shot.y > start.y:
            ghost(view, target.shape, palette.GOLD)
            view.shape(shot.shape, (*palette.SKY, 130))
            hit = bool(world.step())
        body(view, target.shape, palette.GOLD, 160)
        body(view, shot.shape, palette.SKY, 255)
        view.circle(gun, 15, palette.STEEL)
        view.line(gun, gun + velocity * 0.9, palette.STEEL, 9)
        verdict = f"hit in step {world.steps}" if hit else "it has gone"
        label(view, verdict, (440, 260), palette.LIME if hit else palette.RED, "right")
    return figure


def path_box(mover: ht.Body) -> Box:
    now = mover.bounds
    dx, dy = mover.moved
    return Box(now.x - max(dx, 0), now.y - max(dy, 0), now.w + abs(dx), now.h + abs(dy))


def broad_phase() -> Canvas:
    random, world = ht.Random(5), ht.World()
    for radius in [34] * 3 + [7] * 28:
        place = random.uniform(30 + radius, 432 - radius), random.uniform(66 + radius, 310 - radius)
        if not world.query(Circle(*place, radius + 1)):
            velocity = random.uniform(-18, 18), random.uniform(-18, 18)
            world.add_sensor(Circle(*place, radius), velocity=velocity)
    met = {(contact.a, contact.b) for contact in world.step()}
    every = list(combinations(world.bodies, 2))
    near = [(a, b) for a, b in every if ht.overlaps(path_box(a), path_box(b))]
    figure, (slow, quick) = panels(372, "Test every pair", "Test pairs whose boxes overlap")
    for a, b in every:
        slow.line(a.center, b.center, (*palette.SILVER, 45), 1)
    for cell, color in ((36, (*palette.SLATE, 130)), (144, palette.STEEL)):
        for x in range(0, 433, cell):
            quick.line((15 + x, 44), (15 + x, 332), color, 1)
        for y in range(0, 289, cell):
            quick.line((15, 44 + y), (447, 44 + y), color, 1)
    for ball in world.bodies:
        is_near, has_met = (any(ball in pair for pair in pairs) for pairs in (near, met))
        color = palette.RED if has_met else palette.GOLD if is_near else palette.SKY
        body(slow, ball.shape, palette.SKY, 150)
        quick.box(path_box(ball), (*color, 30))
        ghost(quick, path_box(ball), color)
        body(quick, ball.shape, color, 150)
    label(slow, f"{len(world.bodies)} bodies, {len(every)} exact tests", (231, 352), palette.CLOUD)
    label(quick, f"{len(near)} exact tests, {len(met)} hits", (231, 352), palette.CLOUD)
    return figure


def jump_by_frame_time(rate: int) -> Iterator[Vec]:
    share, position, velocity = 60 / rate, Vec(0, 0), Vec(9, -20)
    while position.y <= 0:
        yield position
        velocity += (0, share)
        position += velocity * share


def jump_by_fixed_steps(rate: int) -> Iterator[Vec]:
    world = ht.World(gravity=(0, 1))
    ball = world.add_actor(Circle(0, 0, 1), velocity=(9, -20))
    for frame in range(rate):
        due, part = divmod(frame * 60, rate)
        while world.steps <= due:
            world.step()
        position = ball.previous + ball.moved * (part / rate)
        if position.y <= 0:
            yield position


def fixed_step() -> Canvas:
    figure, views = panels(340, "Move by each frame's time", "Move in fixed steps")
    for view, jump in zip(views, (jump_by_frame_time, jump_by_fixed_steps), strict=True):
        view.box((20, 250, 422, 4), palette.STEEL)
        for row, (rate, color, size) in enumerate(
            [(144, palette.SKY, 2), (30, palette.GOLD, 4), (15, palette.RED, 6)]
        ):
            points = list(jump(rate))
            for point in points:
                view.circle(point + (50, 248), size, color, 2 if size > 2 else 0)
            height = -min(point.y for point in points)
            label(view, f"{rate} frames a second:", (270, 274 + row * 22), color, "right")
            label(view, f"{height:.0f} px high", (282, 274 + row * 22), color, "left")
    return figure


def slide_in_pixels(speed: float) -> int:
    x = 500
    for _ in range(100):
        x = int(x + speed)
    return x - 500


def slide_in_sixteenths(speed: float) -> float:
    x = 500 * 16
    for _ in range(100):
        x += round(speed * 16)
    return x / 16 - 500


def slide_in_floats(speed: float) -> float:
    world = ht.World()
    box = world.add_sensor(Box(500, 0, 8, 8), velocity=(speed, 0))
    for _ in range(100):
        world.step()
    return box.x - 500


def coordinates() -> Canvas:
    methods = {
        "Whole pixels": slide_in_pixels,
        "Fixed point, in sixteenths": slide_in_sixteenths,
        "Floats": slide_in_floats,
    }
    figure, views = panels(104, *methods, stacked=True)
    for view, slide in zip(views, methods.values(), strict=True):
        view.line((620, 40), (620, 92), palette.SILVER, 2)
        for speed, color, y in ((-0.3, palette.SKY, 54), (0.3, palette.GOLD, 78)):
            distance, way = slide(speed), 1 if speed > 0 else -1
            end, wanted = Vec(620 + distance * 5, y), 620 + speed * 500
            view.line((wanted, 40), (wanted, 92), palette.STEEL, 1.4, dash=4)
            if distance:
                arrow(view, (620, y), end - (way * 12, 0), color)
            body(view, Box.around(end, 18, 18), color, 200)
            text = f"{distance:+.4g}" if distance else "stuck"
            label(view, text, end + (way * 18, 0), color, "left" if way > 0 else "right")
    return figure


def shapes() -> Canvas:
    figure, views = panels(190, "Box", "Circle", "Capsule", "Polygon", "convex_parts")
    four = [
        Box(34, 70, 110, 76),
        Circle(89, 108, 50),
        ht.Capsule((54, 136), (124, 80), 26),
        ht.Polygon([(30, 120), (66, 58), (132, 70), (148, 132), (84, 160)]),
    ]
    for view, shape in zip(views, four, strict=False):
        body(view, shape, palette.SKY)
        view.circle((shape.x, shape.y), 5, palette.GOLD)
    outline = [
        (26, 60),
        (62, 60),
        (72, 120),
        (108, 120),
        (118, 76),
        (152, 76),
        (140, 160),
        (38, 160),
    ]
    for i, part in enumerate(ht.convex_parts(outline)):
        body(views[4], part, (palette.SKY, palette.GOLD, palette.LIME, palette.RED)[i % 4])
    return figure


FIGURES = [
    overlap,
    hit_boxes,
    axis_by_axis,
    tunnelling,
    contact_states,
    leading,
    broad_phase,
    fixed_step,
    coordinates,
    shapes,
]

if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent / "images"
    folder.mkdir(parents=True, exist_ok=True)
    for draw in FIGURES:
        draw().save(folder / f"collision-{draw.__name__.replace('_', '-')}.png")
