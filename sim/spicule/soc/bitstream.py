"""Writes the SoC's project for a board, in LiteX's layout, and runs the toolchain on it."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from litex.soc.integration.builder import Builder

from spicule import tools
from spicule.errors import ToolError
from spicule.soc.gateware import SpiculeSoC


class Project(Builder):
    """The ROM holds Spicule's firmware, so there is no BIOS, nor need of its libraries."""

    def __init__(self, soc: SpiculeSoC, **settings: Any) -> None:
        super().__init__(soc, **settings | {"compile_software": False, "compile_gateware": False})

    def _generate_includes(self, with_bios: bool = False) -> None:
        super()._generate_includes(with_bios=False)

    def _prepare_rom_software(self) -> None:
        pass

    def write(self, **toolchain: Any) -> None:
        """With a copy of each source, so that the folder can move to another machine."""
        self.soc.finalize()
        platform = self.soc.platform
        platform.sources = [(*source[:3], True) for source in platform.sources]
        # LiteX would add its own Verilog by its whole path, unquoted.
        add_source = platform.add_source
        platform.add_source = lambda name: platform.sources.append((name, "verilog", "work"))
        self.build(**toolchain)
        platform.add_source = add_source

    @property
    def script(self) -> Path:
        return Path(self.gateware_dir, f"build_{self.soc.get_build_name()}.sh")

    @property
    def bitstream(self) -> Path:
        return Path(self.get_bitstream_filename())

    def run_vivado(self) -> list[str]:
        """Returns where its reports are."""
        if not shutil.which("vivado") and "LITEX_ENV_VIVADO" not in os.environ:
            raise ToolError(f"vivado is not on the PATH; where it is, run {self.script}")
        self._run(dict(os.environ))
        return sorted(map(str, self.script.parent.glob("*.rpt")))

    def run_open_tools(self) -> list[str]:
        """Returns what the placer used and the clock rate that it reached."""
        yosys, nextpnr = tools.require("yosys"), tools.require("nextpnr-ecp5")
        with tempfile.TemporaryDirectory(prefix="spicule-") as folder:
            for name in ("nextpnr-ecp5", "ecppack"):  # LiteX's script knows them by these names.
                Path(folder, name).symlink_to(nextpnr.path.with_name(f"yowasp-{name}"))
            Path(folder, "yosys").symlink_to(yosys.path)
            log = self._run(nextpnr.env | {"PATH": folder + os.pathsep + yosys.env["PATH"]})
        used = re.findall(r"((?:TRELLIS_(?:COMB|FF)|DP16KD|MULT18X18D): +\d+/ *\d+)", log)
        rates = re.findall(r"Max frequency for clock .*: (.*)", log)
        return [*used, f"Clock: {rates[-1]}"]

    def _run(self, environment: dict[str, str]) -> str:
        log = self.script.with_suffix(".log")
        with log.open("w") as output:
            status = subprocess.run(
                ["bash", self.script.name],
                cwd=self.script.parent,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            ).returncode
        text = log.read_text(errors="replace")
        if status:
            cause = re.findall(r"^.*ERROR.*$", text, re.MULTILINE) or text.splitlines()[-1:]
            raise ToolError("\n".join([f"the toolchain failed, see {log}", *cause[:5]]))
        return text
