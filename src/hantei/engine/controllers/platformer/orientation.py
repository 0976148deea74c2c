"""Following changes of the body's `up`."""

from hantei.engine.controllers.platformer.state import LONG_AGO, ControllerState
from hantei.physics import Body
from hantei.physics.control.turned import Axes

_GRADUAL = 0.7  # The cosine of the largest turn in one step that counts as following a curve: 45°.
_UPSIDE_DOWN = 0.1  # `up.y` above this. Not 0, so that a wall is walked the same way every time.


def follow_up(actor: Body, state: ControllerState, steering: bool) -> bool:
    """Bring the state up to date. False if it turned so far that its ground is ground no more.

    A gradual turn, as round a planet, turns the velocity too, and a held direction keeps its
    meaning. A sudden one, as when gravity flips, leaves the velocity as it is on the screen.
    """
    before, up = state.up, actor.up
    alignment, state.up = up.dot(before), up
    gradual = alignment > _GRADUAL
    if not gradual:
        state.let_go()
        state.can_coyote, state.since_jump, state.dash_left = False, LONG_AGO, 0
        actor.velocity += Axes(before).to_world(state.deferred_vx, 0)
        state.carried_vx = state.deferred_vx = 0.0
        if alignment < -_GRADUAL:
            state.facing = -state.facing
    elif up != before:
        actor.velocity = Axes(up).to_world(*Axes(before).to_own(actor.vx, actor.vy))
    if not (gradual and steering):
        state.mirrored = up.y > _UPSIDE_DOWN
    return gradual
