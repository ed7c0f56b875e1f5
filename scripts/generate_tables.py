#!/usr/bin/env python3
"""Writes server/assets/data/ from the npm package minecraft-data (MIT, PrismarineJS).

    npm pack minecraft-data@3.119.0 && tar xzf minecraft-data-3.119.0.tgz
    scripts/generate_tables.py package/minecraft-data/data/pc/26.1

blocks.tsv     name, default light, default opacity, properties (default value first), the properties that the shape
               depends on, and a line of shapes.tsv for each combination of those (the last one varies fastest)
shapes.tsv     collision is a full cube, counts as solid, occlusion is a full cube, and a line of faces.tsv for each
               of down, up, north, south, west, east
faces.tsv      16x16 bits: where the occlusion shape touches a side of its cell
biomes.json    the members of each biome that affect the picture
day.json       the visual tracks of the day timeline
items.json     the names of items and of components, durabilities, stack sizes other than 64, the sizes of paintings
legacy.json    the block state of each id:data, as 1.13 named it, and the name of each numbered biome, as 1.17 did
"""

import itertools
import json
import sys
from pathlib import Path
from typing import Any, Hashable

Box = tuple[float, ...]  # x0, y0, z0, x1, y1, z1 in blocks
State = dict[str, str]

OUT = Path(__file__).resolve().parent.parent / "server/assets/data"
CUBE: Box = (0, 0, 0, 1, 1, 1)


class Table:
    """Gives equal rows one line number."""

    def __init__(self) -> None:
        self.rows: dict[Hashable, int] = {}

    def line_of(self, row: str) -> int:
        return self.rows.setdefault(row, len(self.rows))

    def text(self) -> str:
        return "".join(f"{row}\n" for row in self.rows)


def sixteenths(*values: float) -> Box:
    return tuple(value / 16 for value in values)


def wall_boxes(state: State) -> list[Box]:
    arms = {"north": (5, 0, 11, 11), "south": (5, 5, 11, 16), "west": (0, 5, 11, 11), "east": (5, 5, 16, 11)}
    boxes = [sixteenths(4, 0, 4, 12, 16, 12)] if state["up"] == "true" else []
    for side, (x0, z0, x1, z1) in arms.items():
        if state[side] != "none":
            boxes.append(sixteenths(x0, 0, z0, x1, 16 if state[side] == "tall" else 14, z1))
    return boxes


def occlusion_boxes(block: Any, state: State, collision: list[Box]) -> list[Box]:
    """The package has collision shapes only; these are the blocks that hide their neighbours with another one."""
    name = block["name"]
    if block["transparent"] or name.endswith("_fence_gate"):
        return []
    if name == "snow":
        return [(0, 0, 0, 1, int(state["layers"]) / 8, 1)]
    if name in ("soul_sand", "mud"):
        return [CUBE]
    if name.endswith("_fence"):
        return [sixteenths(6, 0, 6, 10, 16, 10)]
    if name.endswith("_wall"):
        return wall_boxes(state)
    return collision


def face_bits(boxes: list[Box], axis: int, side: int) -> str:
    u, v = (other for other in range(3) if other != axis)
    touching = [box for box in boxes if box[axis] <= side <= box[axis + 3]]
    bits = 0
    for row, column in itertools.product(range(16), repeat=2):
        at_u, at_v = (column + 0.5) / 16, (row + 0.5) / 16
        if any(box[u] < at_u < box[u + 3] and box[v] < at_v < box[v + 3] for box in touching):
            bits |= 1 << (row * 16 + column)
    return f"{bits:064x}"


def is_solid(boxes: list[Box]) -> bool:
    if not boxes:
        return False
    size = [max(box[axis + 3] for box in boxes) - min(box[axis] for box in boxes) for axis in range(3)]
    return sum(size) / 3 >= 35 / 48 or size[1] >= 1


class BlockTables:
    def __init__(self, source: Path) -> None:
        self.collision = json.loads((source / "blockCollisionShapes.json").read_text())
        self.shapes = Table()
        self.faces = Table()
        self.known: dict[Hashable, int] = {}

    def shape_line(self, block: Any, state: State, index: int) -> int:
        ids = self.collision["blocks"][block["name"]]
        collision = [tuple(box) for box in self.collision["shapes"][str(ids[index] if isinstance(ids, list) else ids)]]
        occlusion = occlusion_boxes(block, state, collision)
        key = (tuple(collision), tuple(occlusion))
        if key not in self.known:
            flags = [int(collision == [CUBE]), int(is_solid(collision)), int(occlusion == [CUBE])]
            faces = [self.faces.line_of(face_bits(occlusion, axis, side)) for axis in (1, 2, 0) for side in (0, 1)]
            self.known[key] = self.shapes.line_of("\t".join(map(str, flags + faces)))
        return self.known[key]

    def block_line(self, block: Any) -> str:
        values = {p["name"]: p.get("values", ["true", "false"]) for p in block["states"]}
        states = [dict(zip(values, combination)) for combination in itertools.product(*values.values())]
        shape_of = {tuple(state.values()): self.shape_line(block, state, i) for i, state in enumerate(states)}
        default = states[block["defaultState"] - block["minStateId"]]
        ordered = {name: [default[name]] + [v for v in each if v != default[name]] for name, each in values.items()}

        def shape(state: State, changes: State) -> int:
            return shape_of[tuple({**state, **changes}.values())]

        shaping = [name for name in values if any(shape(s, {name: default[name]}) != shape(s, {}) for s in states)]
        combinations = itertools.product(*(ordered[name] for name in shaping))
        columns = [
            block["name"],
            block["emitLight"],
            block["filterLight"],
            " ".join(f"{name}={'|'.join(each)}" for name, each in ordered.items()),
            " ".join(shaping),
            " ".join(str(shape(default, dict(zip(shaping, combination)))) for combination in combinations),
        ]
        return "\t".join(map(str, columns)) + "\n"


def plain(tag: Any) -> Any:
    """NBT as the package spells it, without the types."""
    kind, value = tag["type"], tag["value"]
    if kind == "compound":
        return {name: plain(member) for name, member in value.items()}
    if kind == "list":
        return [plain({"type": value["type"], "value": item}) for item in value["value"]]
    return round(value, 6) if kind == "float" else value


def visual(members: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in members.items() if "visual/" in name and "particle" not in name}


def write_json(name: str, members: dict[str, Any]) -> None:
    lines = (f'"{key}":{json.dumps(value, separators=(",", ":"), sort_keys=True)}' for key, value in members.items())
    (OUT / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def write_items(source: Path, paintings: dict[str, Any]) -> None:
    items = json.loads((source / "items.json").read_text())
    components = json.loads((source / "protocol.json").read_text())["types"]["SlotComponentType"][1]["mappings"]
    tables = {
        "names": sorted([item["name"] for item in items] + ["chain", "grass", "scute"]),  # with those renamed
        "components": sorted(components.values()),
        "durability": {item["name"]: item["maxDurability"] for item in items if item.get("maxDurability")},
        "stack_size": {item["name"]: item["stackSize"] for item in items if item["stackSize"] != 64},
        "paintings": {k.split(":")[1]: {side: v[side] for side in ("width", "height")} for k, v in paintings.items()},
    }
    write_json("items.json", tables)


def write_legacy(versions: Path) -> None:
    blocks = json.loads((versions / "common/legacy.json").read_text())["blocks"]
    biomes = json.loads((versions / "1.17/biomes.json").read_text())
    tables = {key: state.removeprefix("minecraft:") for key, state in blocks.items()}
    write_json("legacy.json", tables | {"biomes": {str(biome["id"]): biome["name"] for biome in biomes}})


def main(source: Path) -> None:
    tables = BlockTables(source)
    blocks = json.loads((source / "blocks.json").read_text())
    (OUT / "blocks.tsv").write_text("".join(sorted(tables.block_line(block) for block in blocks)))
    (OUT / "shapes.tsv").write_text(tables.shapes.text())
    (OUT / "faces.tsv").write_text(tables.faces.text())

    registries = json.loads((source / "loginPacket.json").read_text())["dimensionCodec"]

    def registry(name: str) -> dict[str, Any]:
        return {entry["key"]: plain(entry["value"]) for entry in registries[name]["entries"]}

    biomes = registry("minecraft:worldgen/biome")
    write_json("biomes.json", {k: {**v, "attributes": visual(v.get("attributes", {}))} for k, v in biomes.items()})
    tracks = visual(registry("minecraft:timeline")["minecraft:day"]["tracks"])
    write_json("day.json", {name.split("/")[1]: track["keyframes"] for name, track in sorted(tracks.items())})
    write_items(source, registry("minecraft:painting_variant"))
    write_legacy(source.parent)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
