#!/usr/bin/env python3
"""Times coreshot through its CLI, stage by stage, beside deepslate. docs/performance.md explains the jobs.

    scripts/bench.py [--peer DIR] [--runs N]

The inputs come from CORESHOT_SAMPLES (default ../shared). DIR is where that folder's tools/deepslate/install put the
peer, which needs an X server in DISPLAY.
"""

import argparse
import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Iterator

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = Path(os.environ.get("CORESHOT_SAMPLES", ROOT.parent / "shared")).resolve()
STAGES = ["pack", "read", "light", "mesh", "shaders", "draw", "encode"]


@dataclass
class Run:
    milliseconds: float
    megabytes: float = 0
    output: str = ""
    stages: dict[str, float] = field(default_factory=dict)


def run(command: list[str]) -> Run:
    start = time.perf_counter()
    with tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True)
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = 1000 * (time.perf_counter() - start)
        if status != 0:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{errors.read()}")
    return Run(elapsed, usage.ru_maxrss / 1024, output)


def median(runs: int, measure: Callable[[int], Run]) -> Run:
    """After one run that fills the caches."""
    measure(runs)
    return sorted(map(measure, range(runs)), key=lambda each: each.milliseconds)[runs // 2]


class Bench:
    def __init__(self, scratch: Path, peer: Path | None, runs: int) -> None:
        self.scratch, self.peer, self.runs = scratch, peer, runs

    def render(self, *arguments: str | Path) -> Run:
        command = [ROOT / "build/bin/coreshot", "render", "--json", "-o", self.scratch / "ours.png", *arguments]
        result = run([str(word) for word in command])
        result.stages = json.loads(result.output)["stats"]["milliseconds"]
        return result

    def icons(self, jar: Path) -> Run:
        command = [ROOT / "build/bin/coreshot", "icons", "--blocks", "--assets", jar, "-o", self.scratch / "icons"]
        return median(self.runs, lambda _: run([str(word) for word in command]))

    def folder(self, *arguments: str | Path) -> Run:
        command = [ROOT / "build/bin/coreshot", "render", "-o", self.scratch / "thumbnails", *arguments]
        return median(self.runs, lambda _: run([str(word) for word in command]))

    def first(self, *arguments: str | Path) -> Run:
        os.environ["CORESHOT_CACHE_DIR"] = tempfile.mkdtemp(dir=self.scratch)
        return self.render(*arguments)

    def cold(self, *arguments: str | Path) -> Run:
        return median(self.runs, lambda _: self.render(*arguments))

    @contextlib.contextmanager
    def server(self, jar: Path) -> Iterator[list[str]]:
        command = [str(ROOT / "build/bin/coreshot-server"), "--listen", "127.0.0.1:0", "--assets", str(jar)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
            assert process.stdout
            try:
                yield ["--server", process.stdout.readline().split()[-1]]
            finally:
                process.terminate()

    def warm(self, schematic: Path, jar: Path) -> Run:
        """Each run has another file name, so the server reads, lights and meshes it afresh."""

        def renamed(number: int) -> Path:
            link = self.scratch / f"{number}-{schematic.name}"
            link.symlink_to(schematic)
            return link

        with self.server(jar) as address:
            return median(self.runs, lambda number: self.render(renamed(number), "--size", "512", *address))

    def deepslate(self, schematic: Path) -> tuple[float | None, float | None]:
        """Cold and warm."""
        if not self.peer:
            return None, None
        command = ["node", str(self.peer / "peer.mjs"), "thumb", str(schematic), str(self.scratch / "peer.png")]
        warm = [float(line) for line in run([*command, "4"]).output.split()[1:]]
        return statistics.median(run(command).milliseconds for _ in range(3)), statistics.median(warm)

    def deepslate_icons(self) -> float | None:
        if not self.peer:
            return None
        command = ["node", str(self.peer / "peer.mjs"), "icons", tempfile.mkdtemp(dir=self.scratch)]
        return median(3, lambda _: run(command)).milliseconds


def report(job: str, ours: Run, peer: float | None = None, shows_memory: bool = True) -> None:
    cells = [
        job,
        f"{ours.milliseconds:.{0 if ours.milliseconds >= 10 else 2}f}",
        f"{ours.megabytes:.0f}" if shows_memory else "",
    ]
    cells += [f"{peer:.0f}", f"{peer / ours.milliseconds:.1f}x"] if peer else ["", ""]
    stages = [f"{ours.stages[stage]:.0f}" if ours.stages else "" for stage in STAGES]
    print("| " + " | ".join(cells + stages) + " |", flush=True)


def time_everything(bench: Bench) -> None:
    columns = ["Job", "ms", "MB", "deepslate ms", "Ratio", *STAGES]
    print("| " + " | ".join(columns) + " |\n|---" + "|--:" * (len(columns) - 1) + "|")
    jar = SAMPLES / "game/1.21.4.jar"
    peer_cold = {}
    for name in ("smallhouse1", "uss-texas"):
        schematic = SAMPLES / f"samples/schematics/{name}.schem"
        peer_cold[name], peer_warm = bench.deepslate(schematic)
        report(f"{name}, first run", bench.first(schematic, "--size", "512", "--assets", jar))
        report(f"{name}, cold", bench.cold(schematic, "--size", "512", "--assets", jar), peer_cold[name])
        report(f"{name}, warm", bench.warm(schematic, jar), peer_warm, shows_memory=False)
    large = bench.cold(SAMPLES / "samples/schematics/large_schematic.schem", "--size", "512", "--assets", jar)
    report("large_schematic, cold (deepslate: uss-texas)", large, peer_cold["uss-texas"])
    report("block icons, cold", bench.icons(jar), bench.deepslate_icons())
    folder = [str(SAMPLES / "samples/schematics"), "--size", "512", "--assets", str(jar)]
    report("a folder of schematics, cold", bench.folder(*folder, "--force"))
    report("the same folder, up to date", bench.folder(*folder))

    jar = SAMPLES / "game/1.21.11.jar"
    forest = [str(SAMPLES / "samples/worlds/forest-1.18.1"), "--pos", "-7.5,108,-7.5", "--pitch", "25", "--yaw"]
    report("forest, first run", bench.first(*forest, "45", "--assets", jar))
    report(
        "forest, cold (deepslate: smallhouse1)", bench.cold(*forest, "45", "--assets", jar), peer_cold["smallhouse1"]
    )
    with bench.server(jar) as address:
        turned = median(bench.runs, lambda number: bench.render(*forest, str(45 + number / 10), *address))
        latency = float(run([str(ROOT / "build/bin/query_latency"), address[1]]).output)
    report("forest, a new camera on warm meshes", turned, shows_memory=False)
    report("a camera query, warm, through gRPC", Run(latency), shows_memory=False)
    query = [str(ROOT / "build/bin/coreshot"), "camera", "--point", "0,0,10"]
    report("a camera query, cold", median(bench.runs, lambda _: run(query)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--runs", type=int, default=9)
    options = parser.parse_args()
    if not (SAMPLES / "samples").is_dir():
        sys.exit(f"{SAMPLES} has no samples/ folder; set CORESHOT_SAMPLES")
    subprocess.run([ROOT / "scripts/build", "coreshot", "query_latency"], check=True, stdout=sys.stderr)
    for name in ("CORESHOT_SERVER", "CORESHOT_ASSETS"):
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory() as scratch:
        time_everything(Bench(Path(scratch), options.peer, options.runs))


if __name__ == "__main__":
    main()
