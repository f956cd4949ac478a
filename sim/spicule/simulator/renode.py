"""Starts Renode, in a scratch folder of its own and with no network port."""

import os
import shutil
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from spicule import cache, progress, tools
from spicule.config import Core, System
from spicule.errors import ToolError
from spicule.simulator.process import Process
from spicule.soc import renode_platform
from spicule.sources import ROOT

SCRIPTS = ROOT / "renode"

# renode/StartupHook.cs does the work before Renode reads its arguments. These then end it.
_ARGUMENTS = ("--version",)

_RUNTIME = {
    "DOTNET_EnableDiagnostics": "0",  # No debugger pipes, and no socket.
    # Start-up is mostly compilation of code that runs once. These make that cheaper.
    "DOTNET_TieredPGO": "0",
    "DOTNET_EnableWriteXorExecute": "0",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    "DOTNET_gcConcurrent": "0",
}

# Renode searches each assembly beside its own for types, and reads its largest anew for each one.
# Without these, which no platform here uses, a start takes a fifth less time and 130 MB less.
_UNUSED_ASSEMBLIES = ("*Plugin.dll", "G*-?.0.dll", "NetMQ.dll", "AsyncIO.dll", "FlatBuffers.dll")
_ASSEMBLIES = "libexec/renode-cli"  # In a prefix from conda-forge.


def confined(renode: tools.Tool, folder: Path) -> tools.Tool:
    """A Renode that ignores the user's configuration, and writes only inside `folder`."""
    folders = {"TMPDIR": str(folder), "XDG_CONFIG_HOME": str(folder)}
    return replace(renode, env=renode.env | _RUNTIME | folders)


def _link_assemblies(renode: tools.Tool, prefix: Path) -> None:
    """Makes a prefix with only those that are used. A Renode from elsewhere ignores it."""
    (prefix / _ASSEMBLIES).mkdir(parents=True)
    for file in Path(renode.env.get("CONDA_PREFIX", os.devnull)).glob(f"{_ASSEMBLIES}/*"):
        if file.name == "Renode.dll":  # .NET would follow this link, and find all the others.
            shutil.copy(file, prefix / _ASSEMBLIES)
        elif not any(map(file.match, _UNUSED_ASSEMBLIES)):
            (prefix / _ASSEMBLIES / file.name).symlink_to(file)


def _hooked(renode: tools.Tool, core: Core, bridge: Path, folder: Path) -> tools.Tool:
    """A Renode that starts in the bridge, if `folder` is its current folder."""
    for platform in SCRIPTS.glob("*.repl"):  # One may use another.
        (folder / platform.name).symlink_to(platform)
    (folder / "platform.repl").write_text(f'using "{core.name}.repl"\nusing "cosimulation.repl"\n')
    hook = {
        "CONDA_PREFIX": str(bridge),
        "DOTNET_STARTUP_HOOKS": str(bridge / "bridge.dll"),
        # The list of methods that a start needs, which a second thread then compiles ahead.
        "DOTNET_MultiCoreJitProfile": str(folder / "methods"),
    }
    return replace(renode, env=confined(renode, folder).env | hook)


def _build_bridge(renode: tools.Tool) -> Path:
    """A folder with bridge.dll from Renode's own compiler, the assemblies, and a list of methods.

    The bridge is the same for every core, and any core's list of methods is a good start.
    """

    def build(out: Path) -> None:
        work = out / "work"
        (work / "renode").mkdir(parents=True)
        (work / "renode" / "config").write_text("[general]\ncompiler-cache-enabled = True\n")
        (work / "scripts").symlink_to(SCRIPTS)
        with progress.step("Compiling the bridge to Renode"):
            # --console keeps the monitor off the network. An error drops the rest of its line.
            options = ("--disable-gui", "--console", "--plain")
            commands = "include @scripts/bridge.resc\nquit"
            log = confined(renode, work).run(*options, "-e", commands, cwd=work)
            compiled = next(work.glob("renode/compiler-cache/[!.]*"), None)
            if compiled is None:
                cause = one_line(log.partition("bridge.resc")[2].partition("(monitor)")[0])
                raise ToolError(f"Renode cannot compile its bridge: {cause}")
            compiled.rename(out / "bridge.dll")
            _link_assemblies(renode, out)
            _hooked(renode, System.core, out, work).run(*_ARGUMENTS, cwd=work)
        for methods in work.glob("methods*"):
            methods.rename(out / methods.name)
        shutil.rmtree(work)

    settings = [str(renode.path), renode.version]
    return cache.cached_build("bridge", [SCRIPTS, Path(__file__)], settings, build)


def one_line(log: str) -> str:
    return " ".join(log.split())[:1000]


def start(core: Core, elf: Path, library: Path, settings: Mapping[str, int | str]) -> Process:
    renode = tools.require("renode")
    bridge = _build_bridge(renode)
    platform = renode_platform.build() if core.board_folder == "litex" else None

    def prepare(scratch: Path) -> tools.Tool:
        for methods in bridge.glob("methods*"):
            shutil.copy(methods, scratch)
        (scratch / "firmware.elf").symlink_to(elf.absolute())
        (scratch / "cosim.so").symlink_to(library)
        hooked = _hooked(renode, core, bridge, scratch)
        if platform:
            (scratch / "platform.repl").unlink()
            (scratch / "platform.repl").symlink_to(platform)
        return hooked

    return Process("Renode", prepare, _ARGUMENTS, settings)
