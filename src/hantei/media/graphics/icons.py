"""Fits a picture into an icon's square."""

import io

import pygame

from hantei.media.graphics import surfaces

_LARGEST_PIXEL_ART = 64


def square_png(picture: pygame.Surface, side: int) -> bytes:
    """A small picture is enlarged by a whole number, and stays sharp. Others are smoothed."""
    picture = surfaces.with_alpha(picture)
    longest = max(picture.get_size())
    if longest <= min(side, _LARGEST_PIXEL_ART):
        fitted = pygame.transform.scale_by(picture, side // longest)
    else:
        size = [max(1, round(length * side / longest)) for length in picture.get_size()]
        fitted = pygame.transform.smoothscale(picture, size)
    square = surfaces.blank((side, side))
    square.blit(fitted, fitted.get_rect(center=square.get_rect().center))
    png = io.BytesIO()
    pygame.image.save(square, png, "icon.png")
    return png.getvalue()
