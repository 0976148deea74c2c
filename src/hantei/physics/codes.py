"""The small integers that the core's tables hold."""

# A body's role. A blocker is an actor that other actors cannot enter.
SENSOR, ACTOR, BLOCKER, SOLID = 0, 1, 2, 3

# Bits of a body's traits.
ENABLED, BOX, ONE_WAY = 1, 2, 4
WEIGHTED = 8  # A controller applies gravity of its own.
STANDS_ON_LADDERS = 16
CAUGHT = 32  # Crushed by a solid's move_by, which the next step is to report too.
SEPARATE = 64  # It and others with this bit push each other apart.
TILTED = 128  # Its up is in up_x and up_y, instead of being the top of the screen.
TURNED = 256  # A solid that has been given a spin: its hull is its shape turned by its angle.
ZONE_GRAVITY = 512  # Its gravity is in gravity_x and gravity_y, instead of being the world's.
STANDS_ON_SENSOR_LADDERS = 1 << 16

# Bits of an actor's footing after a move. The first four also name the side of a tile contact.
GROUND, CEILING, WALL_LEFT, WALL_RIGHT, CRUSHED, SPRUNG = 1, 2, 4, 8, 16, 32

# An actor's stage while solids move: left alone, given a first move, being put in order, or moved.
UNMOVED, PLANNED, ORDERING, FINAL = 0, 1, 2, 3

# Which other actors an actor meets while solids move: none, those that push it, those and all that
# have had their final move or have none, only the latter, or all.
NO_ACTORS, PUSHERS, PUSHERS_AND_SETTLED, SETTLED, ALL_ACTORS = 0, 1, 3, 2, 7

# An actor's own move in a step. A crowded one has started, with other actors near. A stalled one
# did not get as far as it meant to.
WAITING, STARTED, CROWDED, MOVED, STALLED = 0, 1, 2, 3, 4

# Where a body is indexed. A loose body has changed since its group's grid was built.
ABSENT, RESTING, AWAKE, LOOSE = 0, 1, 2, 3

# Kinds of tile, as bits. Their layers have the same numbers.
SOLID_TILE, LADDER_TILE, HAZARD_TILE = 1, 2, 4

# Bits of a pair in one step.
LASTING = 1  # Still in contact at the end.
KNOWN = 2  # Was in contact at the end of the step before.
VOID = 4  # Never happened: one side had gone by then.
REBOUND = 8  # Bounced, so it is over even if the two still touch.
FROM_INSIDE = 16  # Overlapped from the start.
STOPS_MEMBER = 32  # One side is a member that does not pierce.
DELIVERED, SKIPPED = 64, 128

# A member's stop time until a hit stops it: later than any time in a step.
NOT_STOPPED = 2.0

# Ids from here on are the tiles of one kind in one map, which makes them younger than any body.
FIRST_TILE_ID = 1 << 60

# A mask that keeps the products in a hash within 63 bits, where C and Python agree.
LOW_28 = 0xFFFFFFF

# The clock starts here after each step and counts the calls of move_by.
BETWEEN_STEPS = -(1 << 24)

# For a count that is not to be limited.
NO_LIMIT = 1 << 40
