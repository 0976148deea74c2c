"""Takes game objects out of a scene that is ending, and puts them in the next."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from hantei.engine.core.camera import Camera, copy_following
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.lights import Light
from hantei.engine.core.object_record import ObjectRecord, record_of
from hantei.engine.drawing.swarm_look import SwarmLook
from hantei.physics import Body, Swarm


class Carried(NamedTuple):
    thing: GameObject
    old_body: Body | None
    camera: Camera | None  # That which followed it, if one did.
    swarms: dict[str, SwarmLook]  # The old scene's swarms that it holds, by attribute.
    lights: list[Light]


def checked_things(given: GameObject | Iterable[GameObject]) -> tuple[GameObject, ...]:
    things = tuple(given) if isinstance(given, Iterable) else (given,)
    for thing in things:
        if not isinstance(thing, GameObject) or record_of(thing).scene is None:
            raise TypeError(f"carry takes game objects that are in a scene, not {thing!r}.")
    return tuple(dict.fromkeys(things))


def take_out(things: Iterable[GameObject]) -> list[Carried]:
    """Unlike `remove`, this calls no hook and keeps the timers. Removed objects are left out."""
    things = list(things)
    for thing in things:  # It grows as it goes.
        if thing._hantei_animator is not None:
            things += [each for each in thing._hantei_animator.attached if each not in things]
    return [_take_out(thing) for thing in things if not thing.removed]


def put_in(carried: Sequence[Carried], scene: Any) -> None:
    made: dict[int, Swarm] = {}  # So that objects which shared a swarm still do.
    for each in carried:
        _put_in(each, scene)
        for name, look in each.swarms.items():
            if id(look.swarm) not in made:
                swarm = scene.world.add_swarm(look.swarm.shape, **(look.options or {}))
                scene._hantei.swarm_looks.append(look._replace(swarm=swarm))
                made[id(look.swarm)] = swarm
            setattr(each.thing, name, made[id(look.swarm)])


def _put_in(carried: Carried, scene: Any) -> None:
    thing, old_body, camera, _, lights = carried
    thing.__hantei_join__(scene)
    scene._hantei.objects.add(record_of(thing))
    scene._hantei.carried.append(thing)
    # A controller was made with the old body.
    for name, value in list(vars(thing).items()) if old_body is not None else ():
        if value is old_body:
            setattr(thing, name, thing.body)
        elif getattr(value, "__dict__", {}).get("body") is old_body:
            value.body = thing.body
    scene._hantei.lighting.lights += lights
    if camera is not None:
        copy_following(camera, scene.camera)


def _take_out(thing: GameObject) -> Carried:
    old, new = record_of(thing), ObjectRecord()
    scene, body = old.scene, old.body
    if scene._hantei.rooms is not None:
        scene._hantei.rooms.removed(thing)  # Or its room would make a second one.
    old.take_over_motion()
    if body is not None:
        scene.world.remove(body)
    scene._hantei.objects.remove(old)
    new.x = new.previous_x = old.x
    new.y = new.previous_y = old.y
    new.vx, new.vy, new.visible, new.own_duties = old.vx, old.vy, old.visible, old.own_duties
    new.style, new.animation_speed, new.attached = old.style, old.animation_speed, old.attached
    if old.animation_speed == 0:  # A paused animation holds its frame. Others start again.
        new.animation_start = old.animation_start
    new.blink_began, new.blink_ends = old.blink_began - scene.steps, old.blink_ends - scene.steps
    new.blink_every = old.blink_every
    new.placed = new.has_velocity = new.has_visible = True
    thing._hantei, thing._first_shape, thing._first_center = new, old.outline, None
    looks = {id(look.swarm): look for look in scene._hantei.swarm_looks if not look.swarm.removed}
    swarms = {name: looks[id(value)] for name, value in vars(thing).items() if id(value) in looks}
    camera = scene.camera if scene.camera.target is thing else None
    return Carried(thing, body, camera, swarms, scene._hantei.lighting.take_lights_of(thing))
