"""How long the solver takes over the terrain of each of the platformer's stages."""

import time

import hantei as ht
from hantei.games.platformer.stages import LEVELS, STAGES


def main() -> None:
    print("CPU seconds to reach the goal, and to reach the goal and try for every coin.")
    print(f"{'stage':<16}{'goal':>7}{'coins':>7}{'route':>7}  coins missed")
    for stage in STAGES:
        seconds = []
        for coins in (False, True):
            started = time.process_time()
            solution = ht.solve_level(LEVELS / stage.file, tuning=stage.tuning, coins=coins)
            seconds.append(time.process_time() - started)
        route = solution.steps if solution else "none"
        left = len(solution.missed_coins) + len(solution.untried_coins)
        print(f"{stage.name:<16}{seconds[0]:>7.1f}{seconds[1]:>7.1f}{route:>7}  {left}")


if __name__ == "__main__":
    main()
