"""What blitter.pxd takes from the headers here, for the type checker."""

class Target:
    address: int
    pitch: int
    left: int
    top: int
    right: int
    bottom: int
    has_alpha: bool
    blend_mode: int

class Picture:
    address: int
    runs: int
    pitch: int
    w: int
    h: int
    kinds: int

class Style:
    w: int
    h: int
    angle: int
    flip_x: bool
    flip_y: bool
    extended: int
    tint: int
    flash: int

class Points:
    x: object
    y: object
    previous_x: object
    previous_y: object
    choices: object
    count: int
    stride: int
    lag: float
    left: float
    top: float
    zoom: float

def ht_picture_bytes() -> int: ...
def ht_set_picture(pictures: int, index: int, picture: Picture) -> None: ...
def ht_scatter(target: Target, pictures: int, choices: int, points: Points) -> None: ...
def ht_fill(target: Target, x: int, y: int, w: int, h: int, color: int) -> None: ...
def ht_prefetch_area(target: Target, x: int, y: int, w: int, h: int) -> None: ...
def ht_runs_per_row(w: int) -> int: ...
def ht_classify(picture: Picture) -> int: ...
def ht_blit(target: Target, picture: Picture, x: int, y: int, alpha: int) -> None: ...
def ht_stencil(target: Target, picture: Picture, x: int, y: int, color: int) -> None: ...
def ht_blit_styled(
    target: Target, picture: Picture, x: int, y: int, style: Style, alpha: int
) -> None: ...
def ht_fill_edges(target: Target, address: int, count: int, color: int, smooth: bool) -> None: ...
