"""The collision world: bodies, tiles, swarms and their contacts."""

from hantei.geometry.hull import COMPILED
from hantei.geometry.native import start_fields_at_zero
from hantei.physics.body import Body
from hantei.physics.contacts.contact import Contact
from hantei.physics.contacts.report import Contacts
from hantei.physics.contacts.state import ContactArrays, ContactState
from hantei.physics.forces.zone import Zone
from hantei.physics.navigation.flow_field import FlowField
from hantei.physics.snapshot import Snapshot
from hantei.physics.swarms.swarm import Swarm
from hantei.physics.tiles.tile import Tile
from hantei.physics.tiles.tilemap import TileGroup, TileMap
from hantei.physics.world import World

if not COMPILED:
    start_fields_at_zero(__name__)

__all__ = [
    "Body",
    "Contact",
    "ContactArrays",
    "ContactState",
    "Contacts",
    "FlowField",
    "Snapshot",
    "Swarm",
    "Tile",
    "TileGroup",
    "TileMap",
    "World",
    "Zone",
]
