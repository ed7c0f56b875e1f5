"""The items of the default pack: one for most of its blocks, and a few others."""

import json
import math

import models
from models import Json
from pixels import CLEAR, Color, Painter, png, rgb, shade
from textures import DYES, FLOWERS

GREEN = {"type": "grass", "temperature": 0.5, "downfall": 1}
ARMOR = {"helmet": (4, 3, 12, 9), "chestplate": (3, 3, 13, 14), "leggings": (4, 2, 12, 15), "boots": (3, 9, 13, 14)}


def pose(rotation: list[float], translation: list[float], scale: float) -> Json:
    return {"rotation": rotation, "translation": translation, "scale": [scale] * 3}


FLAT = {
    "ground": pose([0, 0, 0], [0, 2, 0], 0.5),
    "fixed": pose([0, 180, 0], [0, 0, 0], 1),
    "head": pose([0, 180, 0], [0, 12, 6], 1),
    "thirdperson_righthand": pose([0, -90, 50], [0, 4, 1], 0.75),
    "firstperson_righthand": pose([0, -90, 25], [1, 3, 1], 0.7),
}


def diagonal(start: int, paint: Painter) -> Painter:
    """A stroke from the bottom left to the top right."""
    return lambda x, y: paint(x, y) if start <= x < 16 - start and x + y in (15, 16) else CLEAR


def sword(x: int, y: int) -> Color:
    if x - y in (-5, -6) and abs(x + y - 15.5) < 4:
        return rgb(0x585858)
    return diagonal(1, lambda x, y: shade(rgb(0x58E0D8 if x > 4 else 0x74552F), 1.6 - (x + y) / 25))(x, y)


def apple(x: int, y: int) -> Color:
    if math.hypot(x - 7.5, y - 9) < 5.5:
        return shade(rgb(0xE0302A), 1.25 - math.hypot(x - 5, y - 6) / 16)
    return rgb(0x74552F) if x == 8 and 1 <= y < 5 else CLEAR


def plate(left: int, top: int, right: int, bottom: int) -> Painter:
    return lambda x, y: shade(rgb(0xF0F0F0), 1 - y % 3 / 12) if left <= x < right and top <= y < bottom else CLEAR


def files() -> dict[str, bytes]:
    painters = {"stick": diagonal(2, lambda x, y: rgb(0x74552F)), "diamond_sword": sword, "apple": apple}
    painters |= {"paper": plate(3, 2, 13, 14)} | {f"leather_{name}": plate(*box) for name, box in ARMOR.items()}
    content: dict[str, Json] = {
        "atlases/items.json": {"sources": [{"type": "directory", "source": "item", "prefix": "item/"}]},
        "models/item/generated.json": {"parent": "builtin/generated", "gui_light": "front", "display": FLAT},
        "models/item/handheld.json": {"parent": "item/generated"},
    }

    def define(item: str, model: str, tints: list[Json]) -> None:
        content[f"items/{item}.json"] = {"model": {"type": "model", "model": model, "tints": tints}}

    def special(item: str, **model: str) -> None:
        content[f"items/{item}.json"] = {"model": {"type": "special", "base": "block/block", "model": model}}

    blocks = models.documents()
    for block in (path.removeprefix("blockstates/")[:-5] for path in blocks if path.startswith("blockstates/")):
        for model in (f"block/{block}{ending}" for ending in ("", "_bottom", "_bottom_straight", "_post")):
            if f"models/{model}.json" in blocks and "item_frame" not in block:
                define(block, model, [GREEN])
    flat = {name: f"item/{name}" for name in painters}
    for item, texture in (flat | {name: f"block/{name}" for name in [*FLOWERS, "short_grass", "torch"]}).items():
        content[f"models/item/{item}.json"] = {"parent": "item/generated", "textures": {"layer0": texture}}
        dyed = [{"type": "dye", "default": "#ffa06540"}] if "leather" in item else []
        define(item, f"item/{item}", [GREEN] if item == "short_grass" else dyed)
    special("chest", type="chest", texture="normal")
    special("player_head", type="player_head")
    for dye in DYES:
        special(f"{dye}_banner", type="banner", color=dye)

    return {path: json.dumps(each).encode() for path, each in content.items()} | {
        f"textures/item/{name}.png": png(paint) for name, paint in painters.items()
    }
