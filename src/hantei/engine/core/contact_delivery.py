# cython: nonecheck=True
"""Tells game objects and their scene about a step's contacts.

A `Contact` is made only for a hook that is there to be called.
"""

from __future__ import annotations

from typing import Any

import cython

from hantei.engine.core.duties import ON_COLLISION, ON_EXIT, ON_STAY
from hantei.physics.contacts.state import ContactState

if not cython.compiled:
    from hantei.engine.core.object_record import ObjectRecord, record_of
    from hantei.physics.body import Body
    from hantei.physics.contacts.report import ContactReader

ENTER, STAY = int(ContactState.ENTER), int(ContactState.STAY)


class Delivery:
    object_class: Any  # GameObject.
    finish_due: Any  # While a contact is being told, the objects that it has removed; else None.

    def __init__(self, object_class: Any) -> None:
        self.object_class, self.finish_due = object_class, None

    def deliver(self, contacts: Any, scene_hook: Any) -> None:
        """`scene_hook` is the scene's `on_collision`, or None if it has none of its own."""
        reader = ContactReader(contacts)
        while reader.advance():
            state = reader.state()
            duty = ON_COLLISION if state == ENTER else ON_STAY if state == STAY else ON_EXIT
            a, b = self.party(reader.side_a()), self.party(reader.side_b())
            tell_a, tell_b = self.listener(a, duty), self.listener(b, duty)
            tell_scene = scene_hook if state == ENTER else None
            if tell_a is not None or tell_b is not None or tell_scene is not None:
                self.tell(reader.contact(), a, b, tell_a, tell_b, tell_scene)

    def tell(self, contact: Any, a: Any, b: Any, tell_a: Any, tell_b: Any, tell_scene: Any) -> None:
        # Both sides hear of it even if the first removes the second, so `finish` waits.
        finishing: list[Any] = []
        self.finish_due = finishing
        try:
            if tell_a is not None:
                tell_a(b, contact)
            if tell_b is not None:
                tell_b(a, contact.flipped())
            if tell_scene is not None:
                tell_scene(contact)
        finally:
            self.finish_due = None
        for thing in finishing:
            thing.finish()

    def party(self, side: Any) -> Any:
        """The game object that owns a body, or else the body, swarm or tiles."""
        if type(side) is Body:
            body: Body = side
            if issubclass(type(body.owner), self.object_class):
                return body.owner
        return side

    def listener(self, party: Any, duty: int) -> Any:
        if type(party) is Body or not issubclass(type(party), self.object_class):
            return None
        record: ObjectRecord = record_of(party)
        if record.present and not (record.group.duties | record.own_duties) & duty:
            return None
        if party.removed:
            return None
        if duty == ON_COLLISION:
            return party.on_collision
        return party.on_stay if duty == ON_STAY else party.on_exit


def changes_in(contacts: Any, most: int) -> list[Any]:
    """The first so many contacts that begin or end."""
    reader = ContactReader(contacts)
    found: list[Any] = []
    while len(found) < most and reader.advance():
        if reader.state() != STAY:
            found.append(reader.contact())
    return found
