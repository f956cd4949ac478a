"""What a Verilated model needs in order to write FST files."""

from spicule.tools import conda
from spicule.tools.catalog import FST_LIBRARIES, Need


def verilator_options() -> list[str]:
    options = ["--trace-fst", "--trace-structs"]
    for package in FST_LIBRARIES:
        need = Need(package.name, "write waveforms", package, package.version)
        prefix = conda.provide(need, package).env["CONDA_PREFIX"]
        options += ["-CFLAGS", f"-I{prefix}/include"]
        options += ["-LDFLAGS", f"-L{prefix}/lib -Wl,-rpath,{prefix}/lib"]
    return options
