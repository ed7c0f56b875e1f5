"""Colours, noise and PNG files, for textures that are functions of x and y."""

import math
import struct
import zlib
from typing import Callable

Color = tuple[int, int, int, int]
Painter = Callable[[int, int], Color]

CLEAR: Color = (0, 0, 0, 0)


def rgb(value: int, alpha: int = 255) -> Color:
    return (value >> 16, value >> 8 & 255, value & 255, alpha)


def shade(color: Color, factor: float) -> Color:
    red, green, blue = (max(0, min(255, round(channel * factor))) for channel in color[:3])
    return (red, green, blue, color[3])


def mix(first: Color, second: Color, amount: float) -> Color:
    red, green, blue, alpha = (round(a + (b - a) * amount) for a, b in zip(first, second))
    return (red, green, blue, alpha)


def chance(*key: int) -> float:
    """A fixed fraction for each key."""
    state = 0x9E3779B9
    for part in key:
        state = ((state ^ part) * 0x85EBCA6B + 0x632BE5AB) & 0xFFFFFFFF
        state ^= state >> 15
    state = state * 0xC2B2AE35 & 0xFFFFFFFF
    return (state ^ state >> 16) / 2**32


def noise(x: float, y: float, seed: int, period: int = 1 << 20) -> float:
    """Smooth, from 0 to 1, with features one unit apart; it repeats after `period` units."""
    left, top = math.floor(x), math.floor(y)
    u, v = ((3 - 2 * t) * t * t for t in (x - left, y - top))
    a, b, c, d = (chance((left + i) % period, (top + j) % period, seed) for j in (0, 1) for i in (0, 1))
    return (a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v


def png(paint: Painter, width: int = 16, height: int = 16) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + b"".join(bytes(paint(x, y)) for x in range(width)) for y in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
