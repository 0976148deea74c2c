"""The same flocks in pymunk and Box2D 3. Neither sweeps its sensors, so both do less work."""

from collections.abc import Callable
from typing import Any

import pyb2d3 as b2
import pymunk

from benchmarks.fields import Flock
from benchmarks.timing import Contender


def _putting_back(
    flocks: list[Flock], bodies: list[list[Any]], put: Callable[..., None]
) -> Callable[[], None]:
    started = False

    def put_back() -> None:
        nonlocal started
        for flock, own in zip(flocks if started else [], bodies, strict=False):
            for i, x, y in flock.advance():
                put(own[i], x + flock.size[0] / 2, y + flock.size[1] / 2)
        started = True

    return put_back


def _filter_bits(flocks: list[Flock], number: int) -> tuple[int, int]:
    return 1 << number, 1 << (len(flocks) - 1 - number)


def with_pymunk(flocks: list[Flock], read: str, begun: list[int], cell: float) -> Contender:
    space, bodies, met = pymunk.Space(), [], []
    space.iterations = 1
    space.use_spatial_hash(cell, 10 * sum(len(flock.places) for flock in flocks))
    for number, flock in enumerate(flocks):
        bodies.append([])
        own, wanted = _filter_bits(flocks, number)
        for place, velocity in zip(flock.places.tolist(), flock.velocities.tolist(), strict=True):
            body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
            body.position = place[0] + flock.size[0] / 2, place[1] + flock.size[1] / 2
            body.velocity = velocity
            shape = pymunk.Poly.create_box(body, flock.size)
            shape.sensor, shape.filter = True, pymunk.ShapeFilter(categories=own, mask=wanted)
            space.add(body, shape)
            bodies[-1].append(body)
    if read != "no":
        space.on_collision(begin=lambda arbiter, _space, _data: met.append(arbiter.shapes))

    def step() -> None:
        met.clear()
        space.step(1)
        begun.append(len(met))

    def put(body: Any, x: float, y: float) -> None:
        body.position = x, y

    return Contender(step, _putting_back(flocks, bodies, put))


def with_box2d(flocks: list[Flock], begun: list[int], metre: float) -> Contender:
    """Only the first flock are sensors: each sensor costs a query, and one side is enough."""
    world, bodies = b2.World(gravity=(0, 0)), []
    world.continuous_enabled = False
    for number, flock in enumerate(flocks):
        bodies.append([])
        own, wanted = _filter_bits(flocks, number)
        shape_def = b2.shape_def(
            is_sensor=number == 0,
            enable_sensor_events=True,
            enable_contact_events=False,
            filter=b2.make_filter(category_bits=own, mask_bits=wanted),
        )
        box = b2.box(flock.size[0] / 2 / metre, flock.size[1] / 2 / metre)
        for place, velocity in zip(flock.places, flock.velocities, strict=True):
            body = world.create_kinematic_body(
                position=tuple((place + [side / 2 for side in flock.size]) / metre),
                linear_velocity=tuple(velocity * 60 / metre),
                enable_sleep=False,
            )
            body.create_shape(shape_def, box)
            bodies[-1].append(body)

    def step() -> None:
        world.step(1 / 60, 1)
        # The binding gives only a count of sensor events, so Box2D never pays for reading them.
        told = world.get_sensor_events().begin_count
        begun.append(told // 2 if len(flocks) == 1 else told)  # Each sensor tells of the other.

    def put(body: Any, x: float, y: float) -> None:
        body.set_transform((x / metre, y / metre), body.rotation)

    return Contender(step, _putting_back(flocks, bodies, put))
