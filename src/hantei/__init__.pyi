from hantei._errors import HanteiError as HanteiError
from hantei._loading import COMPILED as COMPILED
from hantei.media import palette as palette
from hantei.media.animation import Animation as Animation
from hantei.media.assets import Assets as Assets
from hantei.media.audio import Audio as Audio
from hantei.media.canvas import Canvas as Canvas
from hantei.media.colors import Color as Color
from hantei.media.colors import mix_colors as mix_colors
from hantei.media.image import Image as Image
from hantei.media.sound import Sound as Sound
from hantei.media.sprite_sheet import SpriteSheet as SpriteSheet

__version__: str
