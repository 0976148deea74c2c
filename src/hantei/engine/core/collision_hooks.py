"""Telling game objects and their scene about the world's contacts."""

import warnings
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from hantei.engine.core.game_object import GameObject
from hantei.engine.diagnostics.spelling import is_slip
from hantei.physics import Body, Contact, ContactState

if TYPE_CHECKING:
    from hantei.engine.core.scene import Scene


def deliver(scene: "Scene", contact: Contact) -> None:
    state = contact.state
    entering = state == ContactState.ENTER
    hook = "on_collision" if entering else "on_stay" if state == ContactState.STAY else "on_exit"
    a, b = _party(contact.a), _party(contact.b)
    tell_a, tell_b = _listener(a, hook), _listener(b, hook)
    if not (tell_a or tell_b or entering):
        return
    # Both sides hear of it even if the first removes the second, so `finish` waits.
    finishing = scene._finish_due = []
    try:
        if tell_a:
            tell_a(b, contact)
        if tell_b:
            tell_b(a, contact.flipped())
        if entering:
            scene.on_collision(contact)
    finally:
        scene._finish_due = None
    for thing in finishing:
        thing.finish()


def check_layers(scene: "Scene", hits: Any, who: str) -> None:
    """Warn of a layer in `hits` that is a slip for a real one: its hook would never be called."""
    for layer in [hits] if isinstance(hits, str) else sorted(hits or ()):
        if layer in scene._checked_layers:
            continue
        scene._checked_layers.add(layer)
        known = {"solid", "ladder", "hazard", *_class_layers(GameObject)}
        known.update(body.layer for body in scene.world.bodies)
        known.update(swarm.layer for swarm in scene.world.swarms)
        meant = [name for name in sorted(known) if is_slip(layer, name)]
        if meant and layer not in known:
            scene.world._space.filters.excuse(layer)
            message = f"{who} hits {layer!r}, a layer that nothing has."
            warnings.warn(f"{message} Did you mean {meant[0]!r}?", stacklevel=3)


def _party(side: Any) -> Any:
    return side.owner if isinstance(side, Body) and isinstance(side.owner, GameObject) else side


def _listener(party: Any, hook: str) -> Callable[[Any, Contact], None] | None:
    if not isinstance(party, GameObject) or party.removed:
        return None
    method = getattr(party, hook)
    return None if getattr(method, "__func__", None) is getattr(GameObject, hook) else method


def _class_layers(base: type[GameObject]) -> Iterator[str]:
    for cls in base.__subclasses__():
        if isinstance(cls.layer, str):
            yield cls.layer
        yield from _class_layers(cls)
