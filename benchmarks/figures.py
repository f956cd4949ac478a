"""Looks figures up in the record, for the docs and for other programs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from benchmarks.plan import BUILDS, system_of
from benchmarks.record import Record
from spicule.errors import InputError
from spicule.evaluation.question import OPERATIONS


@dataclass(frozen=True)
class Figures:
    record: Record

    def one(self, job: str, row: str, name: str = "cycles") -> float:
        try:
            return self.record.jobs[job][row][name]
        except KeyError:
            raise InputError(f"the record lacks {job}, {row}, {name}") from None

    def grid(
        self,
        job: str,
        schemes: Sequence[str],
        name: str = "cycles",
        operations: Sequence[str] = OPERATIONS,
    ) -> NDArray[np.float64]:
        """By scheme, and then by operation."""
        cells = [[self.one(job, f"{each} {row}", name) for row in operations] for each in schemes]
        return np.array(cells, float)

    def has_mean(self, build: str, scheme: str) -> bool:
        return f"{scheme} sign" in self.record.jobs.get(f"bench {build}", {})

    def probe_errors(self, operation: str) -> list[float]:
        """How far each probe lies from its mean, as a share of that."""
        return [
            abs(self.one(f"probe {build}", row) / figures["cycles"] - 1)
            for build in BUILDS
            for row, figures in self.record.jobs.get(f"bench {build}", {}).items()
            if row.endswith(operation)
        ]

    def as_bench_rows(self) -> list[dict[str, object]]:
        """A probe stands in where there is no mean, and has no `keys`."""
        rows: list[dict[str, object]] = []
        for build in BUILDS:
            system = system_of(build)
            setup = {"core": system.core.name, "offload": system.offload, "memory": system.memory}
            probe, means, kernels = (
                self.record.jobs.get(f"{method} {build}", {})
                for method in ("probe", "bench", "kernels")
            )
            for row, figures in (probe | means | kernels).items():
                scheme, operation = row.split()
                if "cycles" in figures:
                    unit = "cycles" if row in kernels else system.core.unit
                    known = {"operation": operation, "basis": system.basis, "unit": unit}
                    rows.append({"scheme": scheme, **setup, **known, "ram_bytes": None, **figures})
        return rows
