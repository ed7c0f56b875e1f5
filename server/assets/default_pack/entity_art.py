"""The default pack's textures for entities, block entities, particles, weather and the GUI."""

import json
import math
from typing import Any

from pixels import CLEAR, Color, Painter, chance, mix, noise, png, rgb, shade
from textures import WOODS, grainy

WHITE = rgb(0xFFFFFF)
OAK = grainy(WOODS["oak"][0], 40)
PATTERNS: dict[str, Painter] = {
    "base": lambda x, y: shade(WHITE, 1 - x % 5 / 50),
    "stripe_top": lambda x, y: WHITE if y < 14 else CLEAR,
    "stripe_left": lambda x, y: WHITE if x < 8 or x >= 35 else CLEAR,
    "circle": lambda x, y: WHITE if math.hypot(x % 21 - 10.5, y - 20.5) < 5 else CLEAR,
}


def chest(x: int, y: int) -> Color:
    if x < 6 and y < 5:
        return rgb(0xD8D8D8)  # the latch
    return shade(OAK(x, y), 0.5 if y in (14, 18, 33, 42) else 0.9)


def skin(x: int, y: int) -> Color:
    """The layout of the game's skins, without the outer layer."""
    if y < 16:
        hair = y < 10 or (x >= 24 and y < 15)
        return CLEAR if x >= 32 else rgb(0x283048 if (x, y) in ((9, 12), (14, 12)) else 0x6A4020 if hair else 0xE0B088)
    if 32 <= y < 48 or (y >= 48 and not 16 <= x < 48):
        return CLEAR
    leg = x < 16 if y < 32 else x < 32
    hand = y % 16 >= 12 and not leg and (x >= 40 or y >= 48)
    return shade(rgb(0x485060 if leg else 0xE0B088 if hand else 0xE08828), 1 + 0.1 * chance(x, y, 41))


def leather(x: int, y: int) -> Color:
    is_face = 8 <= x < 16 and 11 <= y < 16
    return CLEAR if is_face or (y < 16 and x >= 32) else grainy(0xE0E0E0, 42)(x, y)


def button(x: int, y: int) -> Color:
    rim = min(x, y, 59 - x, 19 - y)
    return rgb(0) if rim == 0 else rgb(0xB0B0B0) if rim == 1 else grainy(0x707070, 43)(x, y)


def disc(color: int) -> Painter:
    return lambda x, y: rgb(color) if math.hypot(x - 3.5, y - 3.5) < 3 else CLEAR


def glint(x: int, y: int) -> Color:
    return shade(rgb(0xA060FF), noise((x + y) / 4, y / 16, 44, 4))


def images() -> dict[str, bytes]:
    made = {
        "entity/banner/banner_base": png(lambda x, y: WHITE if x < 42 and y < 41 else OAK(x, y), 64, 64),
        "entity/player/wide/steve": png(skin, 64, 64),
        "entity/armorstand/armorstand": png(lambda x, y: rgb(0x989898) if 32 <= y < 46 else OAK(x, y), 64, 64),
        "entity/equipment/humanoid/leather": png(leather, 64, 32),
        "entity/equipment/humanoid_leggings/leather": png(leather, 64, 32),
        "entity/beacon/beacon_beam": png(grainy(0xF0F0F0, 45)),
        "entity/end_portal/end_portal": png(lambda x, y: shade(WHITE, chance(x, y, 46) ** 60), 64, 64),
        "environment/rain": png(lambda x, y: rgb(0x4868D8, 150) if chance(x, y // 9, 47) > 0.96 else CLEAR, 32, 128),
        "environment/snow": png(lambda x, y: WHITE if chance(x, y, 48) > 0.995 else CLEAR, 32, 128),
        "gui/sprites/widget/button": png(button, 60, 20),
        "misc/enchanted_glint_item": png(glint, 64, 64),
        "misc/enchanted_glint_armor": png(glint, 64, 64),
        "painting/back": png(OAK),
        "painting/kebab": png(lambda x, y: rgb(0x3E7E28) if y > 9 + x / 4 else mix(rgb(0x5CB8EC), WHITE, y / 16)),
        "particle/dust": png(disc(0xFFFFFF), 8, 8),
        "particle/flame": png(disc(0xFFB030), 8, 8),
    }
    made |= {f"entity/chest/normal{half}": png(chest, 64, 64) for half in ("", "_left", "_right")}
    made |= {f"entity/banner/{name}": png(paint, 64, 64) for name, paint in PATTERNS.items()}
    return made | {f"entity/signs/{wood}": png(grainy(colors[0], 49), 64, 32) for wood, colors in WOODS.items()}


def files() -> dict[str, bytes]:
    coat = [{"texture": "leather", "dyeable": {"color_when_undyed": 0xA06540}}]
    slices = {"type": "nine_slice", "width": 60, "height": 20, "border": 2}
    documents: dict[str, Any] = {
        "equipment/leather.json": {"layers": {"humanoid": coat, "humanoid_leggings": coat}},
        "textures/gui/sprites/widget/button.png.mcmeta": {"gui": {"scaling": slices}},
    }
    documents |= {f"particles/{name}.json": {"textures": [name]} for name in ("dust", "flame")}
    return {f"textures/{name}.png": data for name, data in images().items()} | {
        path: json.dumps(content).encode() for path, content in documents.items()
    }
