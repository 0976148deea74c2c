"""The panel that describes what was clicked."""

from collections.abc import Iterator, Sequence
from itertools import islice
from numbers import Real
from typing import Any, NamedTuple

from hantei.engine.core.game import Game
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.debugger.contact_log import ContactLog
from hantei.engine.debugger.overlay import layer_colors
from hantei.engine.debugger.selection import Cell, Member, Pick
from hantei.engine.debugger.style import (
    ACCENT,
    FAINT,
    LINE,
    MARGIN,
    PAD,
    RULE,
    STATE_COLORS,
    Sheet,
    number,
    pair,
)
from hantei.geometry import Box, Circle, Shape, Vec
from hantei.media.graphics import palette
from hantei.media.graphics.colors import Color
from hantei.physics import Body, Contact, ContactState, TileGroup
from hantei.physics.inspection import hits_of, id_of

_WIDTH, _LABEL_WIDTH = 200, 66
_MOST_CONTACTS, _MOST_VALUES = 7, 8
_FLAGS = ("on_ground", "on_wall", "on_ceiling", "crushed")


class Row(NamedTuple):
    """A label and its value, or a heading if the value is None."""

    label: str
    value: str | None = None
    color: Color = FAINT


def draw(
    sheet: Sheet,
    room: Box,
    game: Game,
    scene: Scene,
    picks: Sequence[Pick],
    log: ContactLog,
    on_left: bool,
) -> None:
    title, layer, rows = describe(game, scene, picks[0], log)
    inner, footer = _WIDTH - 2 * PAD, verdict(scene, picks)
    footer_height = sheet.height_of(footer, inner) + 7 if footer else 0
    spare = room.h - 2 * (MARGIN + PAD) - 22 - footer_height
    while sum(map(_height, rows)) > spare and rows:
        rows.pop()
    height = 2 * PAD + 22 + sum(map(_height, rows)) + footer_height
    box = Box(MARGIN if on_left else room.right - MARGIN - _WIDTH, room.y + MARGIN, _WIDTH, height)
    sheet.panel(box)
    left, y = box.x + PAD, box.y + PAD
    color = layer_colors(scene.world).get(layer, FAINT)
    sheet.canvas.text(sheet.fitted(title, inner / 2), (left, y - 3), size=16, color=color)
    y += 22
    for row in rows:
        if row.value is None:
            sheet.text(row.label, (left, y + 4), palette.STEEL)
            edge = left + sheet.width_of(row.label) + 4
            sheet.canvas.box((edge, y + 9, left + inner - edge, 1), RULE)
        else:
            sheet.text(sheet.fitted(row.label, _LABEL_WIDTH - 3), (left, y), row.color)
            sheet.text(sheet.fitted(row.value, inner - _LABEL_WIDTH), (left + _LABEL_WIDTH, y))
        y += _height(row)
    if footer:
        sheet.canvas.box((left, y + 3, inner, 1), RULE)
        sheet.paragraph(footer, (left, y + 7), inner, ACCENT if len(picks) > 1 else palette.STEEL)


def describe(game: Game, scene: Scene, pick: Pick, log: ContactLog) -> tuple[str, str, list[Row]]:
    """Its name, its layer and the rows about it."""
    if isinstance(pick, Cell):
        tile = pick.tiles.get(pick.column, pick.row)
        return f"{tile.name or tile.kind} tile", tile.kind, list(_cell_rows(pick))
    if isinstance(pick, Member):
        rows = [*_member_rows(pick), *_contact_rows(game, scene, pick, log)]
        return pick.swarm.layer, pick.swarm.layer, rows
    rows = [*_body_rows(pick), *_contact_rows(game, scene, pick, log), *_owner_rows(pick.owner)]
    return _name(pick), pick.layer, rows


def verdict(scene: Scene, picks: Sequence[Pick]) -> str:
    if not isinstance(picks[0], Body):
        return ""
    if len(picks) > 1 and isinstance(picks[1], Body):
        return scene.world.explain(picks[0], picks[1])
    return "Right-click another body to see why the two did or did not meet."


def _height(row: Row) -> int:
    return LINE + 5 * (row.value is None)


def _name(side: Any) -> str:
    if isinstance(side, TileGroup):
        return f"{side.layer} tile"
    own = isinstance(side, Body) and isinstance(side.owner, GameObject)
    return type(side.owner).__name__ if own else str(side.layer)


def _shape(shape: Shape) -> str:
    if isinstance(shape, Circle):
        return f"circle, radius {number(shape.radius)}"
    return f"{type(shape).__name__.lower()} {number(shape.bounds.w)} × {number(shape.bounds.h)}"


def _body_rows(body: Body) -> Iterator[Row]:
    state = ", removed" if body.removed else "" if body.enabled else ", disabled"
    yield Row("kind", body.kind + state)
    yield Row("layer", body.layer)
    if not body.removed:
        hits = hits_of(body)
        yield Row("hits", "every layer" if hits is None else ", ".join(hits) or "nothing")
    yield Row("shape", _shape(body.shape))
    yield Row("x, y", pair((body.x, body.y)))
    yield Row("vx, vy", pair(body.velocity))
    yield Row("moved", pair(body.moved))
    if body.kind == "actor":
        flags = [flag.removeprefix("on_") for flag in _FLAGS if getattr(body, flag)]
        yield Row("touching", ", ".join(flags) or "nothing")
        if body.bounce:
            yield Row("bounce", number(body.bounce))


def _member_rows(member: Member) -> Iterator[Row]:
    swarm, at = member.swarm, member.place
    yield Row("kind", "swarm member" + ", gone" * (at is None))
    yield Row("id", str(member.id))
    yield Row("shape", _shape(swarm.shape))
    if at is not None:
        yield Row("x, y", pair((float(swarm.x[at]), float(swarm.y[at]))))
        yield Row("vx, vy", pair((float(swarm.vx[at]), float(swarm.vy[at]))))
        yield Row("age, tag", f"{swarm.age[at]}, {swarm.tag[at]}")


def _cell_rows(cell: Cell) -> Iterator[Row]:
    tile, box = cell.tiles.get(*cell[1:]), cell.tiles.cell_box(*cell[1:])
    yield Row("kind", tile.kind + ", one-way" * tile.one_way)
    yield Row("cell", f"{cell.column}, {cell.row}")
    yield Row("x, y", pair((box.x, box.y)))
    yield from (Row("shape", _shape(shape)) for shape in cell.tiles.shapes_at(*cell[1:]))
    for name, usual in (("spring", 0), ("conveyor", 0), ("grip", 1)):
        if getattr(tile, name) != usual:
            yield Row(name, number(getattr(tile, name)))


def _contact_rows(game: Game, scene: Scene, pick: Body | Member, log: ContactLog) -> Iterator[Row]:
    lasting = ((game.steps, c) for c in scene_state(scene).contacts if c.state == ContactState.STAY)
    own = (
        (step, mine)
        for contacts in (lasting, log.newest_first(game, scene))
        for step, contact in contacts
        if (mine := _seen_by(pick, contact))
    )
    found = list(islice(own, _MOST_CONTACTS))
    yield Row("CONTACTS: step, other, normal" if found else "NO RECENT CONTACTS")
    for step, contact in found:
        normal = ", ".join(f"{round(part, 2) + 0.0:g}" for part in contact.normal)
        label = f"{contact.state.name} {step}"
        yield Row(label, f"{_name(contact.b)} ({normal})", STATE_COLORS[contact.state])


def _seen_by(pick: Body | Member, contact: Contact) -> Contact | None:
    id = id_of(pick if isinstance(pick, Body) else pick.swarm)
    if id not in (id_of(contact.a), id_of(contact.b)):
        return None
    mine = contact if id_of(contact.a) == id else contact.flipped()
    return mine if isinstance(pick, Body) or mine.member == pick.id else None


def _owner_rows(owner: Any) -> Iterator[Row]:
    """The plain values that the game has set on the body's owner."""
    values = [
        Row(name, pair(value) if isinstance(value, Vec) else _plain(value))
        for name, value in getattr(owner, "__dict__", {}).items()
        if isinstance(value, Real | str | Vec) and not name.startswith("_")
    ]
    if values:
        yield Row("VALUES")
        yield from values[:_MOST_VALUES]


def _plain(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float) else repr(value)
