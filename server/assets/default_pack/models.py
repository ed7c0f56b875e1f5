"""The blockstates, models and atlases of the default pack."""

import itertools
import json
from typing import Any

from textures import DYES, FLOWERS, WOODS

Json = dict[str, Any]
Corner = tuple[float, float, float]

# Each side of a box: its axis, and where along that axis it touches the next block.
SIDES = {"down": (1, 0), "up": (1, 16), "north": (2, 0), "south": (2, 16), "west": (0, 0), "east": (0, 16)}
HEADINGS = {"north": 0, "east": 90, "south": 180, "west": 270}
CUBES = (
    "stone bedrock dirt sand gravel snow_block netherrack end_stone cobblestone glowstone stone_bricks bricks glass "
    "ice cherry_leaves iron_block beacon"
)


def box(low: Corner, high: Corner, texture: str = "#all", tinted: bool = False, **by_side: str | None) -> Json:
    """A side whose texture is None is left out."""
    faces = {}
    for side, (axis, boundary) in SIDES.items():
        face: Json = {"texture": by_side.get(side, texture)}
        if (high if boundary else low)[axis] == boundary:
            face["cullface"] = side
        if tinted:
            face["tintindex"] = 0
        if face["texture"]:
            faces[side] = face
    return {"from": low, "to": high, "faces": faces}


def cube(texture: str = "#all", tinted: bool = False, **by_side: str | None) -> Json:
    return box((0, 0, 0), (16, 16, 16), texture, tinted, **by_side)


def cross(tinted: bool) -> Json:
    turn = {"shade": False, "rotation": {"origin": [8, 8, 8], "axis": "y", "angle": 45, "rescale": True}}
    sheets = [
        box((1, 0, 8), (15, 16, 8), "", tinted, north="#cross", south="#cross"),
        box((8, 0, 1), (8, 16, 15), "", tinted, west="#cross", east="#cross"),
    ]
    for sheet in sheets:
        sheet |= turn
        for face in sheet["faces"].values():
            face["uv"] = [0, 0, 16, 16]
    return {"ambientocclusion": False, "elements": sheets}


class Pack:
    def __init__(self) -> None:
        self.files: dict[str, Json] = {}

    def model(self, name: str, parent: str = "", elements: list[Json] | None = None, **textures: str) -> Json:
        """Adds a model, and gives the entry that a blockstate refers to it by."""
        if textures:
            textures["particle"] = next(iter(textures.values()))
        content: Json = {"textures": {slot: f"block/{texture}" for slot, texture in textures.items()}}
        content["parent"] = f"block/{parent or 'block'}"
        if not parent:
            content["elements"] = elements or []
        self.files[f"models/block/{name}.json"] = content
        return {"model": f"block/{name}"}

    def variants(self, block: str, variants: Json) -> None:
        self.files[f"blockstates/{block}.json"] = {"variants": variants}

    def simple(self, block: str, parent: str = "", elements: list[Json] | None = None, **textures: str) -> None:
        self.variants(block, {"": self.model(block, parent, elements, **textures)})

    def log(self, block: str) -> None:
        model = self.model(block, "cube_column", side=block, end=f"{block}_top")
        self.variants(block, {"axis=y": model, "axis=z": model | {"x": 90}, "axis=x": model | {"x": 90, "y": 90}})

    def slab(self, block: str, texture: str) -> None:
        heights = {"bottom": (0, 8), "top": (8, 16), "double": (0, 16)}
        self.variants(
            block,
            {
                f"type={kind}": self.model(f"{block}_{kind}", "", [box((0, low, 0), (16, high, 16))], all=texture)
                for kind, (low, high) in heights.items()
            },
        )

    def stairs(self, block: str, texture: str) -> None:
        """Each shape has a model that faces north."""
        steps = {
            "straight": [(0, 0, 16, 8)],
            "outer_left": [(0, 0, 8, 8)],
            "outer_right": [(8, 0, 16, 8)],
            "inner_left": [(0, 0, 16, 8), (0, 8, 8, 16)],
            "inner_right": [(0, 0, 16, 8), (8, 8, 16, 16)],
        }
        variants = {}
        for (half, base), shape in itertools.product({"bottom": 0, "top": 8}.items(), steps):
            elements = [box((0, base, 0), (16, base + 8, 16))]
            elements += [box((x0, 8 - base, z0), (x1, 16 - base, z1)) for x0, z0, x1, z1 in steps[shape]]
            model = self.model(f"{block}_{half}_{shape}", "", elements, all=texture)
            for facing, angle in HEADINGS.items():
                variants[f"facing={facing},half={half},shape={shape}"] = model | {"y": angle, "uvlock": True}
        self.variants(block, variants)

    def fence(self, block: str, texture: str) -> None:
        post = self.model(f"{block}_post", "", [box((6, 0, 6), (10, 16, 10))], all=texture)
        rails = self.model(f"{block}_rails", "", [box((7, y, 0), (9, y + 3, 6)) for y in (5, 11)], all=texture)
        sides = [{"when": {side: "true"}, "apply": rails | {"y": angle}} for side, angle in HEADINGS.items()]
        self.files[f"blockstates/{block}.json"] = {"multipart": [{"apply": post}, *sides]}

    def door(self, block: str) -> None:
        variants = {}
        for half, part in (("lower", "bottom"), ("upper", "top")):
            model = self.model(f"{block}_{part}", "", [box((0, 0, 13), (16, 16, 16))], all=f"{block}_{part}")
            swings = {"open=false": 0, "hinge=left,open=true": 90, "hinge=right,open=true": 270}
            for (facing, angle), (state, swing) in itertools.product(HEADINGS.items(), swings.items()):
                variants[f"facing={facing},half={half},{state}"] = model | {"y": (angle + swing) % 360}
        self.variants(block, variants)


def add_parents(pack: Pack) -> None:
    """The ones that packs build on."""
    display = {
        "gui": {"rotation": [30, 225, 0], "scale": [0.625] * 3},
        "ground": {"translation": [0, 3, 0], "scale": [0.25] * 3},
        "fixed": {"scale": [0.5] * 3},
        "thirdperson_righthand": {"rotation": [75, 45, 0], "translation": [0, 2.5, 0], "scale": [0.375] * 3},
        "firstperson_righthand": {"rotation": [0, 45, 0], "scale": [0.4] * 3},
    }
    pack.files["models/block/block.json"] = {"display": display}
    pack.model("cube", "", [cube("", False, **{side: f"#{side}" for side in SIDES})])
    pack.model("cube_all", "", [cube()])
    pack.model("cube_column", "", [cube("#side", up="#end", down="#end")])
    pack.model("leaves", "", [cube(tinted=True)])
    pack.files["models/block/cross.json"] = cross(False)
    pack.files["models/block/tinted_cross.json"] = cross(True)


def add_nature(pack: Pack) -> None:
    for wood in [*WOODS, "cherry"]:
        pack.log(f"{wood}_log")
    for wood in WOODS:
        pack.simple(f"{wood}_leaves", "leaves", all=f"{wood}_leaves")
    for name in FLOWERS:
        pack.simple(name, "cross", cross=name)
    pack.simple("short_grass", "tinted_cross", cross="short_grass")
    pack.simple("lily_pad", "", [box((0, 0.25, 0), (16, 0.25, 16), "", True, up="#all", down="#all")], all="lily_pad")
    pack.simple("dirt_path", "", [box((0, 0, 0), (16, 15, 16), up="#top")], all="dirt", top="dirt_path")
    layers = [cube("#side", up=None), cube("#overlay", True, up="#top", down=None)]
    grass = pack.model(
        "grass_block", "", layers, side="grass_block_side", overlay="grass_block_side_overlay", top="grass_block_top"
    )
    pack.variants("grass_block", {"": [grass | {"y": angle} for angle in HEADINGS.values()]})


def add_building(pack: Pack) -> None:
    dyed = [f"{dye}_{kind}" for dye in DYES for kind in ("concrete", "wool", "stained_glass")]
    for block in [*CUBES.split(), *dyed, *(f"{wood}_planks" for wood in WOODS)]:
        pack.simple(block, "cube_all", all=block)
    materials = {wood: f"{wood}_planks" for wood in WOODS}
    for wood, texture in materials.items():
        pack.fence(f"{wood}_fence", texture)
    for material, texture in (
        materials | {"stone_brick": "stone_bricks", "brick": "bricks", "cobblestone": "cobblestone"}
    ).items():
        pack.stairs(f"{material}_stairs", texture)
        pack.slab(f"{material}_slab", texture)
    pack.door("oak_door")
    for frame in ("item_frame", "glow_item_frame"):
        pack.simple(frame, "", [box((2, 2, 15.5), (14, 14, 16))], all="birch_planks")
    pack.simple("torch", "", [box((7, 0, 7), (9, 10, 9)) | {"shade": False}], all="torch")
    body = box((5, 0, 5), (11, 7, 11), up="#iron", down="#iron") | {"shade": False}
    lantern = [body, box((6.5, 7, 6.5), (9.5, 9, 9.5), "#iron")]
    textures = {"all": "lantern", "iron": "gray_concrete"}
    hanging = pack.model("lantern_hanging", "", [*lantern, box((7.5, 9, 7.5), (8.5, 16, 8.5), "#iron")], **textures)
    pack.variants("lantern", {"hanging=false": pack.model("lantern", "", lantern, **textures), "hanging=true": hanging})


def documents() -> dict[str, Json]:
    pack = Pack()
    add_parents(pack)
    add_nature(pack)
    add_building(pack)
    for atlas, folder, prefix in (("blocks", "block", "block/"), ("celestials", "environment/celestial", "")):
        pack.files[f"atlases/{atlas}.json"] = {"sources": [{"type": "directory", "source": folder, "prefix": prefix}]}
    return pack.files


def files() -> dict[str, bytes]:
    return {path: json.dumps(content).encode() for path, content in documents().items()}
