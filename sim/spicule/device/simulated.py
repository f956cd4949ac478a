"""Starts the server on a simulated system."""

from collections.abc import Iterator
from contextlib import contextmanager

from spicule import firmware
from spicule.config import System
from spicule.device.client import Device
from spicule.errors import ToolError
from spicule.simulator import Simulation


@contextmanager
def connect(system: System) -> Iterator[Device]:
    """Builds what is missing and starts the simulator. The first request waits for it to boot."""
    with Simulation(system, firmware.build_program(system, "server")) as simulation:
        device = Device(simulation, basis=system.basis)
        yield device
        device.quit()
        if status := simulation.wait():
            raise ToolError(f"the firmware ended with status {status}")
