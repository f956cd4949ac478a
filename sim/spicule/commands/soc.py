"""Build the LiteX SoC for an FPGA board, with the firmware in its ROM.

This is litex_soc.py. It takes LiteX's usual options, and writes LiteX's usual folders.
"""

import argparse
import logging
import shutil
import struct
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from litex.build.lattice.trellis import trellis_argdict, trellis_args
from litex.build.xilinx.vivado import vivado_build_argdict, vivado_build_args
from litex.soc.integration.builder import builder_argdict, builder_args
from litex.soc.integration.soc import SoCError
from litex.soc.integration.soc_core import soc_core_argdict, soc_core_args

from spicule import firmware, progress
from spicule.commands.options import add_system_options, system_from
from spicule.commands.platform_options import PLATFORM_OPTIONS
from spicule.config import SOC_BOARDS, SOC_CORES, System
from spicule.device import frames
from spicule.errors import InputError, ToolError
from spicule.simulator import suitability
from spicule.soc import layout, rom
from spicule.soc.bitstream import Project
from spicule.soc.boards import FPGAS
from spicule.soc.gateware import CPU_VARIANTS, FIXED, SpiculeSoC
from spicule.userfiles.inputs import blaming, shown

PROGRAMS = ("server", "demo", "verify", "debug")
DESIGNSTART_RTL = "vivado/Arm_ipi_repository/CM3DbgAXI/rtl"
BLANK_ROM_BYTES = 128 * 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the target")
    group.add_argument("--board", type=str.lower, choices=list(FPGAS), default="ulx3s")
    group.add_argument("--build", action="store_true", help="write the project and compile it")
    group.add_argument("--load", action="store_true", help="load the bitstream into the board")
    group.add_argument("--device", "--variant", help="the FPGA: LFE5U-85F, or a7-100 on the Arty")
    group.add_argument("--revision", choices=("2.0", "1.7"), default="2.0", help="of the ULX3S")
    group.add_argument("--toolchain", help="trellis, or vivado on the Arty")
    group.add_argument(
        "--sys-clk-freq", type=float, default=SOC_CORES["vexriscv"].clock_hz, help="in hertz"
    )
    group.add_argument(
        "--program", choices=PROGRAMS, default="server", help="in the ROM; --port needs server"
    )
    group.add_argument(
        "--designstart",
        type=Path,
        metavar="DIR",
        help="Arm's unpacked Cortex-M3 DesignStart FPGA bundle, for --cpu-type cortex_m3",
    )
    group.add_argument("--no-dma", action="store_true", help="leave out the accelerator's DMA")
    add_system_options(parser)
    for add in (builder_args, soc_core_args, trellis_args, vivado_build_args):
        add(parser)
    parser.set_defaults(**FIXED, core="vexriscv", nextpnr_timingstrict=True)


def _system(args: argparse.Namespace) -> System:
    if args.cpu_type not in SOC_CORES:
        raise InputError(f"--cpu-type is {' or '.join(SOC_CORES)}, not {shown(args.cpu_type)}")
    core = SOC_CORES[args.cpu_type]
    if args.given.get("core", core.name) != core.name:
        raise InputError(f"the SoC's core is {core.name}, not {args.core}: see --cpu-type")
    if not 1e6 <= args.sys_clk_freq <= 1e9:
        raise InputError(f"--sys-clk-freq is in hertz, such as 50e6, not {args.sys_clk_freq:g}")
    core = replace(core, clock_hz=round(args.sys_clk_freq))
    if misplaced := sorted(args.given.keys() & PLATFORM_OPTIONS) + ["renode"] * args.renode:
        raise InputError(f"--{misplaced[0]} shapes a simulation, and this builds for a board")
    if args.dma and args.no_dma:
        raise InputError("give --dma or --no-dma, not both")
    return replace(system_from(args), core=core, board=SOC_BOARDS[args.board], dma=not args.no_dma)


def _core_settings(args: argparse.Namespace) -> dict[str, Any]:
    settings: dict[str, Any] = soc_core_argdict(args)
    needed = dict(FIXED)
    if args.program == "server" and not args.integrated_rom_init:
        needed["uart_baudrate"] = frames.BAUD_RATE
    for name, value in needed.items():
        if settings[name] != value:
            option = name.replace("with_", "no_").replace("_", "-")
            raise InputError(f"the firmware needs the default in place of --{option}")
    variant = CPU_VARIANTS[args.cpu_type]
    if settings.get("cpu_variant", variant) not in (variant, f"{variant}+debug"):
        raise InputError(f"the firmware needs --cpu-variant {variant}")
    settings.pop("integrated_rom_init", None)
    return settings


def _check_board(args: argparse.Namespace) -> None:
    fpga = FPGAS[args.board]
    if args.device and args.device.lower() != fpga.device.lower():
        raise InputError(f"only the {fpga.device} has block RAM enough, not {shown(args.device)}")
    if args.toolchain not in (None, fpga.toolchain):
        raise InputError(f"the toolchain of {args.board} is {fpga.toolchain}")


def _arm_sources(args: argparse.Namespace) -> Path | None:
    if args.cpu_type != "cortex_m3":
        if args.designstart:
            raise InputError("--designstart needs --cpu-type cortex_m3")
        return None
    if not args.designstart:
        raise InputError(
            "the Cortex-M3's RTL is Arm's: get the Cortex-M3 DesignStart FPGA bundle for Xilinx "
            "(AT426-BU-98000-r0p1-00rel0) from Arm, unpack it, and name its folder with "
            "--designstart"
        )
    folder: Path = args.designstart / DESIGNSTART_RTL
    if not any(folder.rglob("*.v")):
        raise InputError(
            f"{shown(args.designstart)} is not the bundle: no RTL in {DESIGNSTART_RTL}"
        )
    if args.board != "arty":
        raise InputError("that bundle is for Vivado, so it needs --board arty")
    return folder


def _rom_image(args: argparse.Namespace, system: System, elf: Path | None) -> bytes:
    if elf:
        return rom.image_of(elf)
    if not args.integrated_rom_init:
        return bytes(BLANK_ROM_BYTES)
    file = Path(args.integrated_rom_init)
    with blaming("read", file), file.open("rb") as opened:
        image = opened.read(len(layout.ROM) + 1)
    if image.startswith(b"\x7fELF"):
        suitability.check(file, system, needs_symbols=False)
        return rom.image_of(file)
    if not 0 < len(image) <= len(layout.ROM):
        raise InputError(f"{shown(file)} must have 1 to {len(layout.ROM)} bytes")
    return image + bytes(-len(image) % 4)


def _soc(args: argparse.Namespace, system: System, image: bytes, **core: Any) -> SpiculeSoC:
    fpga = FPGAS[args.board]
    if len(image) > fpga.rom_bytes:
        raise InputError(
            f"the program has {len(image):,} bytes, and the {fpga.device} has room for "
            f"{fpga.rom_bytes:,}"
        )
    platform = fpga.platform(fpga.device, args.revision)
    words = [word for (word,) in struct.iter_unpack("<I", image)]
    stderr = sys.stderr  # LiteX sets it to None with each SoCError.
    try:
        soc = SpiculeSoC(platform, system, words, **core)
        soc.crg = fpga.clock(platform, system.core.clock_hz)
        soc.finalize()
    except (SoCError, ValueError, AssertionError) as error:
        sys.stderr = stderr
        raise InputError(f"LiteX cannot make this SoC: {str(error) or 'see above'}") from error
    return soc


def run(args: argparse.Namespace) -> int:
    logging.disable(logging.WARNING)  # LiteX tells every step.
    system, core, arm_sources = _system(args), _core_settings(args), _arm_sources(args)
    _check_board(args)
    folders = builder_argdict(args)
    compiles = args.build and folders["compile_software"] and not args.integrated_rom_init
    elf = firmware.build_program(system, args.program) if compiles else None
    image = _rom_image(args, system, elf)
    soc = _soc(args, system, image, **core)
    if arm_sources:
        soc.platform.add_source_dir(str(arm_sources))
    project = Project(soc, **folders)

    if args.build:
        open_tools = args.board == "ulx3s"
        with blaming("write to", Path(project.output_dir)):
            project.bitstream.unlink(missing_ok=True)  # It would pass for this build's.
            project.write(**(trellis_argdict if open_tools else vivado_build_argdict)(args))
            if elf:
                shutil.copyfile(elf, Path(project.software_dir, elf.name))
                Path(project.software_dir, elf.name).with_suffix(".bin").write_bytes(image)
        if folders["compile_gateware"]:
            with progress.step("Synthesizing, placing and routing"):
                report = project.run_open_tools() if open_tools else project.run_vivado()
            print(*report, project.bitstream, sep="\n")
        else:
            print(project.script)
    elif not args.load:
        print(soc.bus, "Add --build to write the project.", sep="\n")
    if args.load:
        if not project.bitstream.is_file():
            raise InputError(f"{shown(project.bitstream)} is missing: --build makes it")
        try:
            soc.platform.create_programmer().load_bitstream(str(project.bitstream))
        except OSError as error:
            raise ToolError(f"cannot load the bitstream: {error}") from error
    return 0
