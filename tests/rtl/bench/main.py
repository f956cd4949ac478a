"""The module that cocotb loads. It offers every case that applies to the model.

Under `spicule test rtl` it first waits to be told which one to run, and forks for it.
"""

import atexit
import gc
import logging
import os
import random
import sys
import warnings
from multiprocessing.connection import Connection

import cocotb

from bench.case import cases_for
from bench.storage import Storage
from bench.tb import TB
from spicule.config import BUSES
from spicule.regression import configurations
from spicule.regression.simulator import CHANNEL, LOG

SEED = cocotb.RANDOM_SEED
CONFIG = configurations.with_parameters(
    BUSES[int(cocotb.top.Bus.value)],
    {name: int(cocotb.top[name].value) for name in configurations.FIELDS},
)
STORAGE = Storage(cocotb.top.gen_bus.u_dut, CONFIG)

# The bus models announce themselves and each transfer, and use calls that cocotb 2 deprecates.
logging.getLogger("cocotb").setLevel(logging.WARNING)
logging.getLogger("cocotb.regression").setLevel(logging.INFO)
warnings.filterwarnings("ignore", category=DeprecationWarning, module="cocotbext")


def as_cocotb_test(case):
    async def run(dut):
        tb = TB(dut, CONFIG, STORAGE, random.Random(f"{SEED} {CONFIG.name} {case.name}"))
        await tb.power_up()
        await case.function(tb, **case.options)
        await tb.conclude()

    return cocotb.test(name=case.name, timeout_time=5, timeout_unit="ms")(run)


def leave():
    """With no waves or coverage to write, an orderly end would only double a short case's time."""
    sys.stdout.flush()
    os._exit(0)


def serve(channel, cases):
    """Returns in the process that is to run a case, with that case."""
    channel.send(list(cases))
    gc.freeze()
    while True:
        try:
            request = channel.recv()
        except EOFError:
            os._exit(0)
        sys.stdout.flush()
        if request.last or not (child := os.fork()):
            log = os.open(LOG, os.O_WRONLY | os.O_TRUNC)
            for stream in (sys.stdout, sys.stderr):
                os.dup2(log, stream.fileno())
            os.environ.update(request.variables)
            if not request.last and "zeros" not in cocotb.plusargs:
                atexit.register(leave)
            return cases[request.case]
        channel.send(os.waitpid(child, 0)[1])


chosen = cases_for(CONFIG)
if CHANNEL in os.environ:
    chosen = [serve(Connection(int(os.environ[CHANNEL])), {case.name: case for case in chosen})]
globals().update({case.name: as_cocotb_test(case) for case in chosen})
