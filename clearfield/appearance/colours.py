"""Shades of the owner's colour that can be read in the light theme and in the dark."""

import colorsys
from typing import NamedTuple

from PIL import ImageColor

__all__: list[str] = []

WHITE = "#ffffff"
# WCAG asks 4.5 of text. The rest is room for backgrounds that mix two colours.
_READABLE = 5.0
# From site.css: the darkest background of the light theme, and the lightest of the dark.
_LIGHT_GROUND, _DARK_GROUND = "#eee9db", "#182320"


class Shades(NamedTuple):
    """One theme's values for the properties of these names in site.css."""

    accent: str
    on_accent: str
    tint: str
    frame: str


def light(colour: str) -> Shades:
    tint = _apart(_muted(colour, 0.9), "#000000", 17, towards=1)
    accent = _apart(colour, min(tint, _LIGHT_GROUND, key=luminance), _READABLE, towards=0)
    # The frame fills half of a phone's screen, where a pure colour would glare.
    frame = _apart(_muted(colour, 0.3, 0.6), WHITE, 9, towards=0)
    return Shades(accent, WHITE, tint, frame)


def dark(colour: str) -> Shades:
    tint = _apart(_muted(colour, 0.17), WHITE, 13.5, towards=0)
    # Thin letters on a dark ground need more contrast to look as clear.
    accent = _apart(colour, max(tint, _DARK_GROUND, key=luminance), _READABLE + 1, towards=1)
    return Shades(accent, _muted(colour, 0.07), tint, frame=tint)


def stylesheet(colour: str) -> str:
    """The classic skin keeps its own colours, since its selector is the stronger."""
    rows = zip(Shades._fields, light(colour), dark(colour), strict=True)
    properties = (
        f"--{name.replace('_', '-')}: var(--light, {by_day}) var(--dark, {by_night});"
        for name, by_day, by_night in rows
    )
    return f":root {{ {' '.join(properties)} }}\n"


def luminance(colour: str) -> float:
    """As WCAG defines it: 0 for black, 1 for white."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _parts(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _contrast(one: str, other: str) -> float:
    low, high = sorted([luminance(one), luminance(other)])
    return (high + 0.05) / (low + 0.05)


def _apart(colour: str, ground: str, least: float, towards: int) -> str:
    """The colour, moved towards black (0) or white (1) until it has the `least` contrast."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_parts(colour))
    shades = (
        _hex(hue, lightness + (towards - lightness) * n / 100, saturation) for n in range(101)
    )
    return next(shade for shade in shades if _contrast(shade, ground) >= least)


def _muted(colour: str, lightness: float, most_saturation: float = 0.4) -> str:
    hue, _, saturation = colorsys.rgb_to_hls(*_parts(colour))
    return _hex(hue, lightness, min(saturation, most_saturation))


def _parts(colour: str) -> list[float]:
    return [part / 255 for part in ImageColor.getrgb(colour)[:3]]


def _hex(hue: float, lightness: float, saturation: float) -> str:
    parts = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(255 * part) for part in parts).hex()
