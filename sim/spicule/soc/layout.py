"""Where things are in the SoC, for either CPU. It needs no LiteX, so firmware builds can use it."""

# A board's ROM is cut down to the program that it holds.
ROM = range(0x0000_0000, 0x0008_0000)
# With the server's code, this fills the block RAM of an LFE5U-85F.
RAM = range(0x2000_0000, 0x2000_0000 + 208 * 1024)
# Both CPUs leave these uncached.
ACCELERATOR = range(0xB000_0000, 0xB001_0000)
HOST_LINK = range(0xB001_0000, 0xB001_1000)  # Only in simulation.

CSR_PAGES = {"ctrl": 0, "uart": 1, "timer0": 2}
INTERRUPTS = {"uart": 0, "timer0": 1, "spicule": 2}

SIMULATED_CYCLES_PER_BIT = 16  # Of the UART. A board's is slower, and otherwise the same.


def defines() -> list[str]:
    """For the C++ in sim/soc."""
    return [
        f"-DSOC_ROM_BASE={ROM.start:#x}u",
        f"-DSOC_RAM_BASE={RAM.start:#x}u",
        f"-DSOC_ACCELERATOR_BASE={ACCELERATOR.start:#x}u",
        f"-DSOC_ACCELERATOR_BYTES={len(ACCELERATOR):#x}u",
        f"-DSOC_CYCLES_PER_BIT={SIMULATED_CYCLES_PER_BIT}",
    ]
