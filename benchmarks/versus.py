"""The four scenes against their peers."""

from collections.abc import Callable
from functools import partial
from statistics import median
from typing import NamedTuple

from benchmarks import fields, peers, storm, walkers
from benchmarks.timing import Contender, race


class Result(NamedTuple):
    scene: str
    read: str
    ours: float
    peers: dict[str, float]

    @property
    def ratio(self) -> float:
        return min(self.peers.values()) / self.ours


def _best_setting(make: Callable[[float], Contender], settings: list[float]) -> float:
    times = race({str(setting): make(setting) for setting in settings}, rounds=1, steps=5)
    return min(settings, key=lambda setting: times[str(setting)])


def _flocks(scene: str) -> list[Result]:
    make = getattr(fields, scene)
    cell = _best_setting(lambda c: peers.with_pymunk(make(), "no", [], c), [8, 12, 17, 25, 40])
    metre = _best_setting(lambda m: peers.with_box2d(make(), [], m), [8, 32, 100, 300])
    results = []
    for read in ("no", "objects", "arrays"):
        begun: dict[str, list[int]] = {"hantei": [], "pymunk": [], "Box2D 3": []}
        times = race(
            {
                "hantei": fields.with_hantei(make(), read, begun["hantei"]),
                "pymunk": peers.with_pymunk(make(), read, begun["pymunk"], cell),
                "Box2D 3": peers.with_box2d(make(), begun["Box2D 3"], metre),
            }
        )
        results.append(Result(scene, read, times.pop("hantei"), times))
    counts = ", ".join(f"{name} {median(found):.0f}" for name, found in begun.items())
    print(f"{scene}: pymunk cell {cell} px, Box2D metre {metre} px; new contacts a step: {counts}")
    return results


def _walkers() -> list[Result]:
    ours = {read: walkers.with_hantei(read)[0] for read in ("no", "objects")}
    times = race({**ours, "plain Python": walkers.with_plain_python()[0]}, rounds=12)
    return [
        Result("walkers", read, times[read], {"plain Python": times["plain Python"]})
        for read in ours
    ]


def _storm() -> list[Result]:
    ours = {read: storm.with_hantei(read) for read in ("no", "objects")}
    theirs = {picture: storm.with_numpy(picture) for picture in ("key", "run-length key", "alpha")}
    times = race({**ours, **theirs, "double": storm.with_hantei("objects", 100_000)})
    print(f"storm: 100,000 bullets take {times['double']:.2f} ms a frame")
    peer = {"NumPy and fblits": min(times[picture] for picture in theirs)}
    return [Result("storm", read, times[read], peer) for read in ours]


SCENES: dict[str, Callable[[], list[Result]]] = {
    "shots": partial(_flocks, "shots"),
    "crowd": partial(_flocks, "crowd"),
    "walkers": _walkers,
    "storm": _storm,
}


def run(scene: str) -> list[Result]:
    results = SCENES[scene]()
    for result in results:
        others = ", ".join(f"{name} {ms:.2f} ms" for name, ms in result.peers.items())
        print(
            f"{scene:8} read: {result.read:8} {result.ratio:5.1f}x   "
            f"hantei {result.ours:.3f} ms, {others}"
        )
    return results
