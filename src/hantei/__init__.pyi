from hantei._errors import HanteiError as HanteiError
from hantei._loading import COMPILED as COMPILED

__version__: str
