"""Finds the routes that the platformer's demo plays. Run it after changing a stage or a rule.

    python tests/games/platformer/record_routes.py [STAGE_NUMBER ...]

It searches the real game, enemies included, for a way to the flag that takes every gem and loses
no heart.
"""

import heapq
import json
import sys
from collections import deque
from functools import partial
from itertools import count, groupby

import hantei as ht
from hantei.engine.core.scene import scene_state
from hantei.games.platformer.demo import BUTTONS, unfold
from hantei.games.platformer.play import Play
from hantei.games.platformer.stages import LEVELS, STAGES
from hantei.games.platformer.things import Gem

HOLD = 6  # Steps that each move lasts.
OPENING = 30
BUDGET = 60_000  # States.
GREED = 1.0  # Steps that a pixel nearer is worth.

# Cells to pass through, as "column,height". One that holds a gem is passed by taking the gem.
WAYS = [
    "15,6 21,7 26,10 41,5 66,2 75,2 65,4 69,6 103,6 99,9 94,10 109,3",
    "30,8 34,11 39,13 47,4 70,6 86,2 74,4 78,6 107,8 111,11 116,12 117,3",
    "8,7 12,8 16,11 20,13 21,3 24,3 29,3 33,3 40,4 43,8 56,4 56,7 67,6 73,6 77,6 84,6 89,5"
    " 95,5 99,7 99,13 103,8 113,5",
    "15,10 3,10 29,17 45,17 34,3 63,10 70,14 65,19 55,19 81,18",
    "13,8 26,9 26,12 33,8 57,7 63,12 70,16 61,18 70,16 80,12 98,8 101,14 110,10",
    "11,8 21,8 34,7 44,7 49,12 43,16 49,12 62,9 65,4 70,7 76,7 82,7 89,9 98,9 104,6 108,13"
    " 101,15 109,13 123,11",
    "13,12 8,16 27,12 36,22 43,8 52,16 57,19 64,8 73,19 75,28 68,24 75,28 85,28",
    "8,3 26,3 42,4 59,4 68,13 62,17 70,13 91,8 105,3 112,6 125,6",
]


class Search:
    def __init__(self, number):
        self.game = ht.Game(partial(Play, number))
        play = self.play = self.game.scene
        self.hero = play.hero
        play.burst = play.popup = lambda *_, **__: None
        self.movers = [each for timer in play._timers for each in timer._parts[-1].__self__.movers]
        rows = int(play.level.height // 40)
        stops = [[int(n) for n in stop.split(",")] for stop in WAYS[number].split()]
        cells = [(column, rows - 1 - height) for column, height in stops]
        gems = {play.level.tiles.cell_at(*gem.center): gem for gem in play.all(Gem)}
        self.stops = [(cell, gems.get(cell), self.distances(cell)) for cell in cells]

    def distances(self, goal):
        """Pixels to a cell from each other, round walls but ignoring gravity."""
        level, found, queue = self.play.level, {goal: 0}, deque([goal])
        while queue:
            x, y = here = queue.popleft()
            for cell in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
                inside = 0 <= cell[0] * 40 < level.width and -200 < cell[1] * 40 < level.height
                tile = level.tiles.get(*cell)
                blocked = tile.kind == "solid" and not tile.one_way and not tile.shapes
                if inside and cell not in found and not blocked:
                    found[cell] = found[here] + (40 if cell[1] == y else 24)
                    queue.append(cell)
        return found

    def remaining(self, stop):
        """The next stop, and the pixels from here to the end."""
        x, y = self.hero.feet - (0, 15)
        (column, row), gem, near = self.stops[stop]
        landed = self.hero.body.on_ground or self.hero.vy < -17
        there = abs(x - column * 40 - 20) < 50 and abs(y - row * 40 - 20) < 45 and landed
        if stop + 1 < len(self.stops) and (gem.removed if gem else there):
            return self.remaining(stop + 1)
        left, cell_y = int((x - 20) // 40), int(y // 40)
        here = min(near.get((c, cell_y), 9999) + abs(c * 40 + 20 - x) for c in (left, left + 1))
        legs = zip(self.stops[stop:], self.stops[stop + 1 :], strict=False)
        return stop, here + sum(after[2][before[0]] + 200 for before, after in legs)

    def lifts(self):
        return [each.body for each in self.movers if abs(each.body.x + 60 - self.hero.x) < 340]

    def situation(self):
        """Two states that give the same answer are searched only once."""
        hero, memory = self.hero, self.hero.controller._state
        grain = 7 if hero.velocity == (0, 0) else 60
        return (
            *(hero.x // 14, hero.y // 14, hero.vx // 4, hero.vy // 5),
            *(memory.air_jumps_used, memory.jump_held, memory.climbing, hero.giant),
            *((it.x // grain, it.y // grain, it.vx > 0, it.vy > 0) for it in self.lifts()),
        )

    def moves(self):
        moves = [">", ">A", "<", "<A", "", "A"]
        x, y = self.hero.feet
        tiles = [self.play.level.tiles.at(x, y + dy) for dy in (-15, 5)]
        moves += ["^", "v"] * any(tile.kind == "ladder" for tile in tiles)
        return moves + ["vA"] * tiles[1].one_way

    def run(self, move, steps=HOLD):
        """Make a move. False if it hurts."""
        held, until = ht.Input.of(BUTTONS[sign] for sign in move), self.play.steps + steps
        while self.play.steps < until or scene_state(self.play).frozen:
            self.game.step(held)
        return not self.hero.safe_until

    def find(self):
        self.run("", OPENING)
        order, seen, furthest = count(), set(), 0
        queue = [(0, next(order), 0, 0, (), self.game.snapshot())]
        while queue and len(seen) < BUDGET:
            _, _, cost, stop, made, saved = heapq.heappop(queue)
            self.game.restore(saved)
            for move in self.moves():
                self.game.restore(saved)
                score = self.game.score
                if not self.run(move) or self.hero.y > self.play.level.height - 70:
                    continue
                next_stop, distance = self.remaining(stop)
                if self.play.cleared:
                    if self.play.gems == self.play.all_gems:
                        return written((*made, move))
                    continue
                if next_stop > furthest and self.hero.body.on_ground:
                    # Safely past a stop, so the ways that are still short of it can go.
                    furthest, queue = next_stop, [each for each in queue if each[3] >= next_stop]
                    heapq.heapify(queue)
                    print(f"Stop {furthest} of {len(self.stops)}", end="\r", flush=True)
                if (key := (next_stop, self.situation())) not in seen:
                    seen.add(key)
                    # Fidgeting costs a little and points pay, so that the route looks like play.
                    spent = cost + HOLD + 3 * (made[-1:] != (move,)) + ("A" in move)
                    waiting = not move and self.hero.velocity == (0, 0) and self.lifts()
                    spent -= HOLD * bool(waiting) + min(30, self.game.score - score)
                    rank = spent + distance * GREED, next(order)
                    heapq.heappush(
                        queue, (*rank, spent, next_stop, (*made, move), self.game.snapshot())
                    )
        raise SystemExit(f"No route found. The search got as far as stop {furthest}.")


def written(moves):
    runs = [f"{len(list(run)) * HOLD}{move}" for move, run in groupby(moves)]
    return " ".join([str(OPENING), *runs])


if __name__ == "__main__":
    for number in [int(n) - 1 for n in sys.argv[1:]] or range(len(STAGES)):
        route, path = Search(number).find(), LEVELS / "routes.json"
        stored = json.loads(path.read_text())
        stored["routes"][STAGES[number].file] = route
        path.write_text(json.dumps(stored, indent=2, sort_keys=True) + "\n")
        print(f"{STAGES[number].name}: {len(unfold(route))} steps")
