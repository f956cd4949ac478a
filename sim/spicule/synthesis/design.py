"""One configuration of the accelerator's RTL."""

from dataclasses import dataclass

from spicule.config import Keccak, Offload, System


@dataclass(frozen=True)
class Design:
    offload: Offload = Offload.SAMPLE
    keccak: Keccak = Keccak.FULL
    slots: int = 8
    dma: bool = False
    bus: str = "ahb"
    gaussian: bool = False

    @classmethod
    def of(cls, system: System) -> "Design":
        dma, gaussian = system.has_dma, system.has_gaussian
        return cls(system.offload, system.keccak, system.slots, dma, system.wrapper.value, gaussian)

    @property
    def top(self) -> str:
        return f"spicule_{self.bus}"

    @property
    def parameters(self) -> dict[str, int]:
        return {
            "Offload": self.offload.level,
            "Folded": int(self.keccak is Keccak.FOLDED),
            "Slots": self.slots,
            "Dma": int(self.dma),
            "Gaussian": int(self.gaussian),
        }

    @property
    def slots_built(self) -> int:
        """As the ID register tells it."""
        return self.slots if self.offload is Offload.SAMPLE else 0

    def __str__(self) -> str:
        slots = [f"{self.slots} slot{'s' * (self.slots > 1)}"] if self.slots_built else []
        extras = ["DMA"] * self.dma + ["Gaussian"] * self.gaussian
        return ", ".join([self.offload, self.keccak, *slots, *extras, self.bus])
