"""Sorts an Armv8.1-M image's instructions: for Renode, for sim/cosim/fill_in, or refused."""

import ctypes
import re
import struct
from pathlib import Path

from spicule.config import Architecture, Core
from spicule.errors import ToolError
from spicule.simulator.disassembly import disassemble
from spicule.simulator.image import Image


def _encodings(*patterns: str) -> re.Pattern[str]:
    """Matches the 32 binary digits of an instruction."""
    return re.compile("|".join(pattern.replace(" ", "") for pattern in patterns))


# Where Armv8.1-M has 32-bit instructions that the integer Armv7E-M has not.
_NEW = _encodings(
    "111.11",  # Floating point, MVE and coprocessors
    "11101010 0101.... (1|........ ....11.1)",  # Conditional selects and long shifts
    "11110... ........ 11.0",  # Loops, branch futures and VCTP
    "11101000 110..... ........ 1",  # Load-acquire and store-release
    "11101000 0100.... 1111",  # TT
    "11101000 10011111",  # CLRM
    "11101001 01111111 11101001 01111111",  # SG
)

# Those of them that Renode runs as QEMU does.
_LEFT_TO_RENODE = _encodings(
    "11110000 0100.... (11100000 00000001|1100.... .......1)",  # DLS, WLS
    "11110000 00.01111 1100.... .......1",  # LE
    "11101000 110..... ....1111 1(0..1111|1)",  # LDA, STL and their kin
    "11101101 ..0..... ....101",  # VLDR, VSTR
    "1110110(0 1..|1 0.1).(?!1111).... ....101",  # VLDM, VSTM, VPUSH, VPOP
    "11101100 010..... ....101. 00.1",  # VMOV of two core registers
    "11101110 000..... ....1010 .0010000",  # VMOV of one
    "11101110 111.0001 ....1010 00010000",  # VMRS and VMSR of the FPSCR
    "11101110 1.11.... ....101. 0000",  # VMOV of a constant
    "11101110 1.11000. ....101. .1.0",  # VMOV of a register, VABS, VNEG, VSQRT
    "11101110 0....... ....101. ...0",  # VMLA and its kin, VMUL, VNMUL, VADD, VSUB
    "11101110 1.(00.... ....101. .0|(01|10).... ....101. ..).0",  # VDIV, VFMA and its kin
    "11101110 1.11.10. ....101. .1.0",  # VCMP, VCVT to an integer
    "11101110 1.111000 ....101(0 .|1 0)1.0",  # VCVT from one. Renode gets f64.s32 of -2^31 wrong.
    "11101110 1.110111 ....101. 11.0",  # VCVT between single and double
)


def is_needed(core: Core) -> bool:
    return core.architecture is Architecture.ARMV81M


def request(image: Image, elf: Path, library: Path) -> bytes:
    """The count and addresses of the instructions to fill in, as the library reads them."""
    can_fill_in = ctypes.CDLL(str(library)).spicule_can_fill_in
    can_fill_in.restype, can_fill_in.argtypes = ctypes.c_bool, [ctypes.c_uint32]
    addresses = []
    for address, code, in_it_block in image.wide_instructions():
        digits = f"{code:032b}"
        if not _NEW.match(digits) or _LEFT_TO_RENODE.match(digits):
            continue
        if in_it_block or not can_fill_in(code):
            line = disassemble(elf.absolute()).get(address)
            name = line.mnemonic if line else f"{code:#010x}"
            raise ToolError(
                f"the firmware holds {name} at {image.place(address)}, which Renode is not known "
                "to run correctly" + (" in an IT block" if can_fill_in(code) else "")
            )
        addresses.append(address)
    return struct.pack(f"={1 + len(addresses)}I", len(addresses), *addresses)
