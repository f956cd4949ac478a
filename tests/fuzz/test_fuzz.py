"""Builds each fuzzer and runs it for FUZZ_SECONDS. See docs/fuzzing.md."""

import hashlib
import os
import re
import resource
import subprocess
import sys
from functools import partial
from pathlib import Path

import fuzz_seeds
import pytest

import cmake_builds
from spicule import cache, tools
from spicule.firmware.sources import SW, program_sources
from spicule.sources import ROOT
from spicule.tools import pypi
from spicule.tools.catalog import ATHERIS, Need

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
SECONDS = int(os.environ.get("FUZZ_SECONDS", "5"))
SANITIZERS = ["-g", "-fsanitize=fuzzer-no-link,address,undefined", "-fno-sanitize-recover=all"]
SERVER = [file for file in program_sources("server") if file.name != "main.c"]

# The program's arguments to the compiler, the library's profile of memory, and the seeds.
C_TARGETS = {
    "frames": (["frames.c"], "fast", fuzz_seeds.board_frames),
    "server": (["-include", "server_meter.h", "server.c", *SERVER], "fast", fuzz_seeds.server),
    "psa_import": (
        ["psa_import.c", SW / "adapters/psa/spicule_psa_mldsa.c"],
        "fast",
        fuzz_seeds.psa_import,
    ),
    **{
        f"{job}{suffix}": ([f"{job}.c", *flags], memory, partial(getattr(fuzz_seeds, job), family))
        for job in ("verify", "key_import")
        for suffix, flags, memory, family in [
            ("", [], "fast", "ml-dsa"),
            ("_small", [], "small", "ml-dsa"),
            ("_haetae", ["-DFUZZ_HAETAE"], "fast", "haetae"),
        ]
    },
}


def sanitized_library(memory):
    # The library compares little with constants, and tracing its comparisons is slow.
    flags = " ".join([*SANITIZERS, "-fno-sanitize-coverage=trace-cmp"])
    variables = {"CMAKE_C_COMPILER": tools.require("clang").path, "CMAKE_C_FLAGS": flags}
    return cmake_builds.library(variables | {"SPICULE_MEMORY": memory})


def fuzz(name, command, seeds, env=None):
    """The corpus, the log and any input that fails stay in the cache folder."""
    folder = cache.folder() / "fuzz" / name
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        (folder / "corpus" / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    options = [f"-max_total_time={SECONDS}", "-timeout=120", "-max_len=16384"]
    options += ["-entropic_scale_per_exec_time=1", "-print_final_stats=1"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with (folder / "log").open("wb") as log:
        result = subprocess.run(
            [*command, *options, "corpus"], cwd=folder, env=env, stdout=log, stderr=log
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    text = (folder / "log").read_text(errors="replace")
    assert result.returncode == 0, f"in {folder}:\n{text[-6000:]}"
    runs = int(re.search(r"number_of_executed_units: (\d+)", text)[1])
    edges = int(re.findall(r"cov: (\d+)", text)[-1])
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(f"{name}: {runs} executions, {seconds:.0f} CPU-seconds, {edges} edges")
    assert edges > 10


@pytest.mark.parametrize("name", C_TARGETS)
def test_c(name):
    arguments, memory, seeds = C_TARGETS[name]
    folders = [SW, SW / "include", SW / "adapters/psa", cmake_builds.psa_prefix() / "include"]
    flags = [*SANITIZERS, "-fsanitize=fuzzer", "-std=gnu23", "-O1", *cmake_builds.WARNINGS.split()]
    flags += [*(f"-I{folder}" for folder in folders), "-DSPICULE_OFFLOAD=0"]
    program = cache.folder() / "fuzz" / name / "fuzzer"
    program.parent.mkdir(parents=True, exist_ok=True)
    library = sanitized_library(memory)
    tools.require("clang").run(*flags, *arguments, library, "-o", program, cwd=HERE)
    fuzz(name, [program], seeds())


@pytest.mark.parametrize("name", ["key_files", "host_link"])
def test_python(name, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tests/system")
    python = pypi.provide(Need("python", "fuzz the host's code", ATHERIS, ATHERIS.version), ATHERIS)
    (packages,) = python.path.parents[1].glob("lib/*/site-packages")
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT / "sim", packages)))}
    fuzz(name, [sys.executable, HERE / f"{name}.py"], getattr(fuzz_seeds, name)(), env)
