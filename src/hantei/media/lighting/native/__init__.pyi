"""What pixel_loops.pxd takes from the headers here, for the type checker."""

from typing import Any

def ht_unwrap_row(polar: object, places: object, to: object, count: int) -> None: ...
def ht_light_area(
    address: int, pitch: int, width: int, height: int, ambient: int, table: object, count: int
) -> None: ...

class Tables:
    rays: int
    columns: int
    half: int
    depth_steps: int
    cosines: Any
    sines: Any
    angles: object
    entering: object
    leaving: object
    falloff: object

class Light:
    x: float
    y: float
    reach: float
    zoom: float
    seam: float
    cone: float
    angle: float
    cone_edge: float
    first: int
    end: int

def ht_cast_rays(
    tables: object, light: object, edges: object, count: int, nearest: object
) -> None: ...
def ht_shade(tables: object, light: object, nearest: object, polar: object) -> None: ...
