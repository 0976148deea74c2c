"""Every tolerance and limit of the simulation, each with its reason."""

# A float's last digit is worth 2e-9 px out here, which leaves TOUCH 500 roundings of room.
MAX_COORDINATE = 10_000_000.0

# One step at this speed crosses a twentieth of the range.
MAX_SPEED = 1_000_000.0

# Shapes nearer than this, or sunk no deeper, only touch. Far above rounding error, so that 9.2 +
# 0.8 rests on 10; far below the 1e-4 px to which results hold.
TOUCH = 1e-6

# Smaller shapes count as this large, or they could slip along a seam, only touching both sides.
MIN_SIZE = 1e-5

# Directions closer than this, in radians, are parallel. The normals of one straight slope differ
# by about 1e-10 when its pieces lie at the edge of the range.
PARALLEL = 1e-9

# Bounces or slides of one body in one step; the motion that is left after them is dropped.
MAX_BOUNCES = 64

# Faces that one step of walking follows: enough for top speed over 8 px tiles.
MAX_STRIDES = 131_072

# A rebound slower than this, in px/step, is rest: it would take 17 s to cross a pixel.
REST_SPEED = 1e-3

# So is a landing slower than this many steps of gravity: the rest of that one step would carry
# the rebound above the height it fell from.
REST_STEPS = 3.0

# A one-way surface stops what comes from within 60 degrees of straight above (this is the cosine).
ONE_WAY_UP = 0.5

# A wedge that would shoot an actor out this many times faster than it closes crushes it instead.
MAX_SQUEEZE = 8.0

# A curve is followed in straight pieces of this share of its radius: 14 degrees each.
CURVE_STRIDE = 0.25

# The longest row or pile that an actor's own move takes along. Each link is three nested calls,
# and Python allows 1,000. Solids move rows of any length.
MAX_CHAIN = 128

# How often other actors can move one actor in a step, and how often the solids' push on it is
# worked out again. This is what keeps the work of a step linear in the number of actors.
MAX_PUSHES = 8

# In degrees a step. Any faster, and it would look like a slower spin the other way.
MAX_SPIN = 180.0

# A spinning solid carries and pushes in parts of at most this many degrees. Within one, each actor
# meets it as if it moved straight, as its nearest point does.
CARRY_DEGREES = 3.0

# Likewise for sensors and swarms, which can cross the whole solid in one part. A pass that is
# nearer than a hundredth of the sensor's size, or of its move in that part, can count either way.
SWEEP_DEGREES = 0.5

# The fast paths leave ties to the general mover. A corner within NEAR px of a floor's line counts
# as on it, and a foot must stay CLEARANCE px from a face's ends and from other such corners. For
# shapes up to LARGEST px, that leaves a gap of more than TOUCH.
NEAR, CLEARANCE, LARGEST = 0.5, 0.25, 4096.0

# Members of one swarm: about 1 GB.
MAX_MEMBERS = 10_000_000

# Degrees. Past this, neighbouring floats are too far apart for an angle to mean anything.
MAX_ANGLE = 1e15

# The most places that one pass of a search for a path or a flow field visits: about 0.1 s.
MAX_SEARCH_NODES = 300_000

# A search's nodes are never closer together than this, in px, however small the shape.
FINEST_PITCH = 2.0
