"""The record of Spicule's cycles, memory and area. See docs/record.md."""

import sys

from spicule.sources import ROOT

# Some methods call the library through the tests' harness, whose modules import each other by name.
sys.path += [str(ROOT / "tests"), str(ROOT / "tests/sw")]
