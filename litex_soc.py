#!/usr/bin/env python3
"""Builds the LiteX SoC for a board: ./litex_soc.py --build. See docs/soc.md.

The launcher installs LiteX first. The SoC is in sim/spicule/soc/gateware.py, and the accelerator,
as a module for your own, in sim/spicule/soc/accelerator.py.
"""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    launcher = Path(__file__).resolve().with_name("spicule")
    os.execv(launcher, [launcher, "soc", *sys.argv[1:]])
