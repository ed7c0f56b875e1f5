"""Renders the templates of shaders/ once for each table of generations.toml."""

import tomllib
from pathlib import Path
from typing import Any, Callable, Iterator

import jinja2

Options = dict[str, Any]


class Macros:
    """The macros of macros.jinja, without the line break that ends each."""

    def __init__(self, module: Any) -> None:
        self.module = module

    def __getattr__(self, name: str) -> Any:
        found = getattr(self.module, name)
        if not callable(found):
            return found
        macro: Callable[..., str] = found
        return lambda *args, **named: macro(*args, **named).strip("\n")


def folder_in_pack(folder: str, options: Options) -> str:
    if options["post"] == "list":
        return "shaders/" + {"post": "program", "post_effect": "post"}.get(folder, folder)
    return folder if folder == "post_effect" else f"shaders/{folder}"


def render_set(environment: jinja2.Environment, options: Options) -> Iterator[tuple[str, str]]:
    def variables(name: str) -> Options:
        named = options | {"name": name}
        return named | {"m": Macros(environment.get_template("macros.jinja").make_module(named))}

    for path in map(Path, environment.list_templates()):
        if path.parent.name not in ("core", "include", "post", "post_effect") or len(path.parts) != 2:
            continue
        template = environment.get_template(str(path))
        for name in getattr(template.make_module(variables(path.stem)), "outputs", [path.stem]):
            text = template.render(variables(name)).strip() + "\n"
            yield f"{folder_in_pack(path.parent.name, options)}/{name}{path.suffix}", text


def render_all(shaders: Path) -> dict[str, bytes]:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(shaders),
        line_statement_prefix="%",
        undefined=jinja2.StrictUndefined,
        extensions=["jinja2.ext.do"],
    )
    files = {}
    options: Options = {}
    for name, changes in tomllib.loads((shaders / "generations.toml").read_text()).items():
        options |= changes
        for path, text in render_set(environment, options):
            files[f"{name}/assets/minecraft/{path}"] = text.encode()
    return files
