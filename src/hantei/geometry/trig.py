"""Trigonometry in degrees from +, *, / and sqrt alone, so that every machine gets the same bits."""

from math import factorial
from math import pi as PI

import cython

from hantei.geometry import checks
from hantei.geometry.tolerances import MAX_ANGLE

if not cython.compiled:
    from math import fabs, fmod, sqrt

RADIANS_PER_DEGREE = PI / 180

_SINE_TERMS = [(-1) ** k / factorial(2 * k + 1) for k in range(8, -1, -1)]
_COSINE_TERMS = [(-1) ** k / factorial(2 * k) for k in range(8, -1, -1)]
_ARCTANGENT_TERMS = [(-1) ** k / (2 * k + 1) for k in range(11, -1, -1)]


def _series(terms: list[float], square: float) -> float:
    total = 0.0
    for term in terms:
        total = total * square + term
    return total


def _first_quarter_sine(degrees: float) -> float:
    if degrees == 30:
        return 0.5
    if degrees < 45:
        radians = degrees * (PI / 180)
        return radians * _series(_SINE_TERMS, radians * radians)
    radians = (90 - degrees) * (PI / 180)
    return _series(_COSINE_TERMS, radians * radians)


def _checked(degrees: float) -> float:
    if type(degrees) is float or (type(degrees) is int and degrees.bit_length() < 64):
        number = float(degrees)
        if -MAX_ANGLE <= number <= MAX_ANGLE:
            return number
    return checks.angle("degrees", degrees)


def sine(degrees: float) -> float:
    turned = fmod(fabs(degrees), 360)
    within_half = fmod(turned, 180)
    size = _first_quarter_sine(min(within_half, 180 - within_half))
    return 0.0 - size if (turned >= 180) != (degrees < 0) else size


def cosine(degrees: float) -> float:
    return sine(90 - fmod(fabs(degrees), 360))


def sin(degrees: float) -> float:
    """The sine of an angle in degrees. Unlike `math.sin`, it is the same on every machine.

    >>> sin(30), sin(180)
    (0.5, 0.0)
    """
    return sine(_checked(degrees))


def cos(degrees: float) -> float:
    """The cosine of an angle in degrees. Unlike `math.cos`, it is the same on every machine.

    >>> cos(60), cos(90)
    (0.5, 0.0)
    """
    return cosine(_checked(degrees))


def angle_of(x: float, y: float) -> float:
    """The direction of (x, y) in degrees, from -180 to 180; 0 for no direction."""
    smaller, larger = (fabs(y), fabs(x)) if fabs(y) < fabs(x) else (fabs(x), fabs(y))
    if larger == 0:
        return 0.0
    tangent = smaller / larger
    for _ in range(2):  # Halving the angle twice lets a short series converge.
        tangent /= 1 + sqrt(1 + tangent * tangent)
    degrees = tangent * _series(_ARCTANGENT_TERMS, tangent * tangent) * (720 / PI)
    if smaller == larger:
        degrees = 45.0
    if fabs(y) > fabs(x):
        degrees = 90 - degrees
    if x < 0:
        degrees = 180 - degrees
    return -degrees if y < 0 else degrees
