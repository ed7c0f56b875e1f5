"""build.py SHADERS OUT: writes built_in.zip and demo.schem, which are linked into the server."""

import sys
import zipfile
from pathlib import Path

import demo_scene
import entity_art
import font
import items
import models
import shader_sets
import textures


def main(shaders: Path, out: Path) -> None:
    files = shader_sets.render_all(shaders)
    for part in (models.files(), textures.files(), items.files(), entity_art.files(), font.files()):
        files |= {f"art/assets/minecraft/{path}": data for path, data in part.items()}
    with zipfile.ZipFile(out / "built_in.zip", "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), data)  # no date, so that builds are reproducible
    (out / "demo.schem").write_bytes(demo_scene.schematic())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
