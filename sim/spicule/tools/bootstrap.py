"""Makes the launcher's virtual environments. It runs before them, on the standard library alone.

Usage: bootstrap.py PYPROJECT TIER LINK. Afterwards LINK leads to an environment for TIER.
An environment is never changed once it is ready, so a running command cannot be disturbed.
"""

import fcntl
import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

PYTHON = os.path.realpath(sys.executable)  # `python3` may come to mean another version.
TOOL_FAILED = 3


class SetupError(Exception):
    pass


def tiers(settings: dict[str, Any]) -> dict[str, list[str]]:
    """The requirements of each tier, which include those of the tiers before it."""
    run = settings["project"]["dependencies"]
    extras = settings["project"]["optional-dependencies"]
    build_needs = settings["tool"]["spicule"]["build-needs"]
    return {
        "build": [line for line in run if re.split(r"[^\w.-]", line)[0] in build_needs],
        "run": run,
        "test": run + extras["test"],
        "lint": run + extras["test"] + extras["lint"],
    }


def venv_name(requirements: list[str]) -> str:
    return hashlib.sha256(ascii([PYTHON, sorted(requirements)]).encode()).hexdigest()[:16]


def run_step(purpose: str, command: list[str | Path], lock: int) -> None:
    """Shows a dot for each line of output, and errors in full."""
    print(f"spicule: {purpose} ", end="", file=sys.stderr, flush=True)
    # The child shares the lock, so nobody starts afresh while an orphan still writes here.
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, pass_fds=[lock]
    ) as child:
        for _ in child.stdout or ():
            print(".", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    if child.returncode != 0:
        raise SetupError(f"{purpose} ended with status {child.returncode}, for the reason above")


def create(venv: Path, requirements: list[str], indirect: list[str], lock: int) -> None:
    shutil.rmtree(venv, ignore_errors=True)
    run_step(f"making a virtual environment in {venv}", [PYTHON, "-I", "-m", "venv", venv], lock)
    constraints = venv / "constraints.txt"
    constraints.write_text("\n".join(indirect))
    # pip's notices of deprecation are about other people's packaging.
    pip: list[str | Path] = [venv / "bin" / "python", "-I", "-Wignore:DEPRECATION", "-m", "pip"]
    options = ["--disable-pip-version-check", "--no-input", f"--constraint={constraints}"]
    run_step("installing Python packages", [*pip, "install", *options, *requirements], lock)
    (venv / ".ready").touch()


def provide(pyproject: Path, tier: str, link: Path) -> None:
    folder = link.parent
    folder.mkdir(parents=True, exist_ok=True)
    settings = tomllib.loads(pyproject.read_text(encoding="utf-8"))
    requirements, indirect = tiers(settings), settings["tool"]["spicule"]["indirect"]
    names = list(requirements)
    sufficient = [
        folder / venv_name(requirements[name] + indirect) for name in names[names.index(tier) :]
    ]
    with open(folder / "lock", "w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print("spicule: waiting for another run to finish its set-up", file=sys.stderr)
            fcntl.flock(lock, fcntl.LOCK_EX)
        venv = next((venv for venv in sufficient if (venv / ".ready").exists()), None)
        if venv is None:
            venv = sufficient[0]
            create(venv, requirements[tier], indirect, lock.fileno())
        new_link = folder / "new-link"
        new_link.unlink(missing_ok=True)
        new_link.symlink_to(venv.name)
        new_link.replace(link)


def main() -> int:
    pyproject, tier, link = sys.argv[1:]
    try:
        provide(Path(pyproject), tier, Path(link))
    except (SetupError, OSError, tomllib.TOMLDecodeError) as error:
        print(f"spicule: set-up failed: {error}", file=sys.stderr)
        return TOOL_FAILED
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0


if __name__ == "__main__":
    sys.exit(main())
