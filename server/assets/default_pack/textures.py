"""The textures of the default pack."""

import json
import math

from pixels import CLEAR, Color, Painter, chance, mix, noise, png, rgb, shade

DYES = {
    "white": 0xFFFFFF,
    "light_gray": 0xA8A8A8,
    "gray": 0x585858,
    "black": 0x000000,
    "brown": 0x7A4E2A,
    "red": 0xC8322C,
    "orange": 0xF08A24,
    "yellow": 0xF6D437,
    "lime": 0x84CC2C,
    "green": 0x3E7E28,
    "cyan": 0x1E9AA0,
    "light_blue": 0x5CB8EC,
    "blue": 0x3048B8,
    "purple": 0x8038B8,
    "magenta": 0xC850C0,
    "pink": 0xF49CB8,
}
WOODS = {"oak": (0xC49A5C, 0x74552F), "spruce": (0x7E5636, 0x4A321E), "birch": (0xE2D2A0, 0xE4E2D8)}
FLOWERS = {"poppy": 0xE0302A, "dandelion": 0xFAD830, "cornflower": 0x5078F0, "oxeye_daisy": 0xF8F8F0}
MOON_PHASES = (
    "full_moon waning_gibbous third_quarter waning_crescent new_moon waxing_crescent first_quarter waxing_gibbous"
)
FRAMES = 16


def grainy(color: int, seed: int, patches: float = 0.16, grain: float = 0.08) -> Painter:
    def paint(x: int, y: int) -> Color:
        patch = round(4 * noise(x / 4, y / 2, seed, 4)) / 4
        return shade(rgb(color), 1 + patches * (patch - 0.5) + grain * (chance(x, y, seed) - 0.5))

    return paint


def masonry(color: int, joint: int, width: int, height: int) -> Painter:
    def paint(x: int, y: int) -> Color:
        row = y // height
        along = (x + row * (width // 2 + 1)) % 16
        if y % height == height - 1 or along % width == 0:
            return rgb(joint)
        tone = 0.92 + 0.14 * chance(along // width, row, color) + (0.06 if y % height == 0 else 0)
        return shade(grainy(color, color, 0.08, 0.05)(x, y), tone)

    return paint


def cobbles(color: int, joint: float) -> Painter:
    centres = [
        (4 * i + 4 * chance(i, j, 1), 4 * j + 4 * chance(i, j, 2)) for i in range(4) for j in range(4) if (i + j) % 4
    ]

    def paint(x: int, y: int) -> Color:
        gaps = sorted(
            (math.hypot(math.remainder(x - cx, 16), math.remainder(y - cy, 16)), i)
            for i, (cx, cy) in enumerate(centres)
        )
        edge = gaps[1][0] - gaps[0][0] < 0.8
        return shade(rgb(color), joint if edge else 0.88 + 0.28 * chance(gaps[0][1], color) - 0.03 * gaps[0][0])

    return paint


def bark(color: int, spotted: bool) -> Painter:
    def paint(x: int, y: int) -> Color:
        if spotted and chance(x // 3, y, 5) < 0.13:
            return rgb(0x40403A)
        return shade(rgb(color), 1 + (0.1 if spotted else 0.4) * (noise(x, y / 4, color, 4) + chance(x, color) - 1))

    return paint


def rings(wood: int, outside: int) -> Painter:
    def paint(x: int, y: int) -> Color:
        ring = int(max(abs(x - 7.5), abs(y - 7.5)))
        return rgb(outside) if ring == 7 else shade(rgb(wood), 0.86 if ring % 3 == 2 else 1)

    return paint


def leaves(color: int) -> Painter:
    def paint(x: int, y: int) -> Color:
        if chance(x, y, color) < 0.17:
            return shade(rgb(color, 0), 0.6)
        return shade(rgb(color), 0.72 + 0.3 * chance((x + y % 2) // 2, y // 2, color) + 0.12 * chance(x, y, 3))

    return paint


def pane(color: Color, frame: Color) -> Painter:
    def paint(x: int, y: int) -> Color:
        return frame if x in (0, 15) or y in (0, 15) or (x + y in (7, 10) and 2 < x < 6) else color

    return paint


def turf(top: Painter, below: Painter) -> Painter:
    return lambda x, y: top(x, y) if y < 3 + 3 * chance(x, 9) else below(x, y)


def blades(x: int, y: int) -> Color:
    stalk = x + round((15 - y) * (x - 7.5) / -28)
    standing = stalk % 2 == 1 and 15 - y < 4 + 8 * chance(stalk, 4)
    return shade(rgb(0xC8C8C8), 0.75 + 0.3 * chance(stalk, 8) + (15 - y) / 70) if standing else CLEAR


def flower(color: int) -> Painter:
    def paint(x: int, y: int) -> Color:
        reach = abs(x - 7) + abs(y - 6)
        if reach <= 2:
            return rgb(0xE8B020) if reach == 0 else shade(rgb(color), 1.05 - 0.08 * reach)
        return rgb(0x3E8A2E) if (x == 7 and y > 8) or (abs(x - 7) == 14 - y and 11 < y < 14) else CLEAR

    return paint


def ripples(dark: Color, bright: Color, side: int) -> Painter:
    def paint(x: int, y: int) -> Color:
        phase = 2 * math.pi * (y // side) / FRAMES
        wave = math.sin(phase + 7 * noise(x / 8, y % side / 2, 6, side // 8) + math.pi * (y % side) / 4)
        return mix(dark, bright, round(1.5 * wave + 1.5) / 3)

    return paint


def torch(x: int, y: int) -> Color:
    if x not in (7, 8) or y < 6:
        return CLEAR
    return rgb((0xFFF4B0, 0xFFB030)[y - 6]) if y < 8 else shade(rgb(0x8A6438), 1.1 - 0.2 * (x - 7))


def lantern(x: int, y: int) -> Color:
    return mix(rgb(0xFFF2B8), rgb(0xFFA838), abs(y - 12.5) / 3) if 5 < x < 10 and 9 < y < 15 else rgb(0x3C4048)


def door(upper: bool) -> Painter:
    def paint(x: int, y: int) -> Color:
        if upper and x in (3, 4, 5, 6, 9, 10, 11, 12) and 3 <= y <= 9:
            return CLEAR
        return shade(rgb(0xA87C44), 0.75 if x in (0, 15) or y == (0 if upper else 15) else 1 - 0.1 * (x % 4 == 0))

    return paint


def block_textures() -> dict[str, Painter]:
    dirt = grainy(0x8C6444, 2, 0.24, 0.14)
    grass = grainy(0xB4B4B4, 3, 0.12, 0.12)
    painters = {
        "stone": grainy(0x8C8E92, 1),
        "bedrock": grainy(0x4C4C50, 11, 0.9, 0.3),
        "dirt": dirt,
        "dirt_path": grainy(0xB4965C, 12),
        "sand": grainy(0xE8DAAA, 4, 0.05, 0.07),
        "gravel": grainy(0x96908C, 5, 0.15, 0.35),
        "snow_block": grainy(0xF4F8FC, 6, 0.03, 0.02),
        "netherrack": grainy(0x7C3232, 7, 0.35, 0.2),
        "end_stone": grainy(0xE0E0A8, 8, 0.12, 0.08),
        "cobblestone": cobbles(0x909296, 0.62),
        "glowstone": cobbles(0xFFD888, 0.7),
        "stone_bricks": masonry(0x94969A, 0x606268, 16, 8),
        "bricks": masonry(0xB05A44, 0xB8AA9C, 8, 4),
        "grass_block_top": grass,
        "grass_block_side": dirt,
        "grass_block_side_overlay": turf(grass, lambda x, y: CLEAR),
        "glass": pane(CLEAR, rgb(0xDCF0F4)),
        "ice": pane(rgb(0x9CC0F8, 190), rgb(0xC8E0FF, 190)),
        "oak_leaves": leaves(0xC0C0C0),
        "birch_leaves": leaves(0xF0F0F0),
        "spruce_leaves": leaves(0xA8A8A8),
        "cherry_leaves": leaves(0xFFC4DC),
        "cherry_log": bark(0x4C2C34, False),
        "cherry_log_top": rings(0xE0B0A8, 0x4C2C34),
        "short_grass": blades,
        "lily_pad": lambda x, y: grass(x, y) if math.hypot(x - 7.5, y - 7.5) < 6.8 and (x != 8 or y < 8) else CLEAR,
        "torch": torch,
        "lantern": lantern,
        "oak_door_top": door(True),
        "oak_door_bottom": door(False),
        "water_overlay": lambda x, y: rgb(0xC8C8C8, 180),
    }
    for name, (wood, outside) in WOODS.items():
        joint = shade(rgb(wood), 0.72)
        painters[f"{name}_planks"] = masonry(wood, joint[0] << 16 | joint[1] << 8 | joint[2], 16, 4)
        painters[f"{name}_log"] = bark(outside, name == "birch")
        painters[f"{name}_log_top"] = rings(wood, outside)
    for name, color in DYES.items():
        painters[f"{name}_concrete"] = grainy(color, 0, 0, 0)  # flat, so that a test can work a pixel out by hand
        painters[f"{name}_wool"] = grainy(color, 9, 0.1, 0.08)
        painters[f"{name}_stained_glass"] = pane(rgb(color, 102), rgb(color, 204))
    painters |= {"iron_block": grainy(0xD8D8D8, 30, 0.04, 0.03), "beacon": grainy(0x78E0E0, 31)}
    return painters | {name: flower(color) for name, color in FLOWERS.items()}


def sun(x: int, y: int) -> Color:
    """Sky textures are added to the sky, so black is clear."""
    if max(abs(x - 15.5), abs(y - 15.5)) < 4:
        return rgb(0xFFFFE8)
    return shade(rgb(0xFFC860), max(0.0, 1 - math.hypot(x - 15.5, y - 15.5) / 15) ** 2)


def moon(phase: int) -> Painter:
    def paint(x: int, y: int) -> Color:
        if not (12 <= x < 20 and 12 <= y < 20):
            return rgb(0)
        lit = x - 12 < 8 - 2 * phase if phase <= 4 else x - 12 >= 16 - 2 * phase
        return shade(grainy(0xDCE4F4, 10, 0.3, 0.1)(x, y), 1 if lit else 0.1)

    return paint


def colormap(dry: int, lush: int, cold: int) -> Painter:
    return lambda x, y: mix(mix(rgb(lush), rgb(dry), y / 255), rgb(cold), x / 255)


def clouds(x: int, y: int) -> Color:
    return rgb(0xFFFFFF) if 0.7 * noise(x / 4, y / 4, 21, 32) + 0.3 * noise(x / 2, y / 2, 22, 64) > 0.62 else CLEAR


def files() -> dict[str, bytes]:
    images = {f"block/{name}": png(paint) for name, paint in block_textures().items()}
    metadata = {}
    for fluid, dark, bright in (
        ("water", rgb(0xB8B8B8, 180), rgb(0xDCDCDC, 180)),
        ("lava", rgb(0xD84808), rgb(0xFFB030)),
    ):
        for kind, side in (("still", 16), ("flow", 32)):
            images[f"block/{fluid}_{kind}"] = png(ripples(dark, bright, side), side, side * FRAMES)
            metadata[f"textures/block/{fluid}_{kind}.png.mcmeta"] = {"animation": {"frametime": 3}}
    images |= {
        "colormap/grass": png(colormap(0xB4C058, 0x48D040, 0x78B890), 256, 256),
        "colormap/foliage": png(colormap(0x98B038, 0x28B820, 0x58A078), 256, 256),
        "environment/clouds": png(clouds, 128, 128),
        "environment/end_sky": png(grainy(0x8C6CA8, 13, 0.3, 0.6)),
        "environment/sun": png(sun, 32, 32),
        "environment/celestial/sun": png(sun, 32, 32),
        "environment/moon_phases": png(lambda x, y: moon(x // 32 + y // 32 * 4)(x % 32, y % 32), 128, 64),
    }
    for phase, name in enumerate(MOON_PHASES.split()):
        images[f"environment/celestial/moon/{name}"] = png(moon(phase), 32, 32)
    return {f"textures/{name}.png": data for name, data in images.items()} | {
        path: json.dumps(content).encode() for path, content in metadata.items()
    }
