"""Every kind of terrain and every move of the platformer controller, in three rooms."""

from playground_rooms.gravity import Gravity
from playground_rooms.moves import Moves
from playground_rooms.room import SIZE
from playground_rooms.terrain import Terrain

import hantei as ht

Terrain.next_room, Moves.next_room, Gravity.next_room = Moves, Gravity, Terrain

ht.run(Terrain, title="Playground", size=SIZE)
