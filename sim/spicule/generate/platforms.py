"""Renode's files for each Cortex-M. All stand in the microcontroller of renode/m4.repl.

They carry no notice, because `spicule renode` hands them to users to edit.
"""

from spicule.config import CORES, Architecture, Core
from spicule.simulator import fill_in

_BASE = "m4"
_WITHOUT_FILL_IN = """\
# A plain Renode lacks most of Helium and gets some of Armv8.1-M wrong. So this demo.elf is the
# Cortex-M4's, and a $bin of your own must not be built for the {}. `spicule run` takes those.
"""


def _platform(core: Core) -> str:
    remark = " It stays in one security state." * (core.architecture is Architecture.ARMV8M)
    return f"""\
// A {core.title} in the same microcontroller as the {CORES[_BASE].title}.{remark}
using "{_BASE}.repl"

cpu:
    cpuType: "cortex-{core.name}"
"""


def _script(core: Core) -> str:
    warning = _WITHOUT_FILL_IN.format(core.name.upper()) * fill_in.is_needed(core)
    return f"""\
:name: Spicule on a {core.title}
:description: Makes keys, signs and verifies, against the accelerator's RTL.

{warning}\
include $ORIGIN/Accelerator.cs
mach create "{core.name}"
machine LoadPlatformDescription $ORIGIN/{core.name}.repl
machine LoadPlatformDescription $ORIGIN/untimed.repl
include $ORIGIN/demo.resc
"""


def files() -> dict[str, str]:
    cores = [core for core in CORES.values() if core.is_cortex_m]
    return {
        **{f"renode/{core.name}.resc": _script(core) for core in cores},
        **{f"renode/{core.name}.repl": _platform(core) for core in cores if core.name != _BASE},
    }
