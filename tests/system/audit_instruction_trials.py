"""Runs the cases of one instruction set in the tracker."""

import random
from contextlib import closing

from spicule.audit.machine import Machine

DONE = 0x7FFFFFFF  # The return address that ends a run.


def frames_in_the_tracker(program, translator, registers, link, read_frame):
    """Runs main(), and gives `read_frame(machine)` in place of each call of result()."""
    with closing(Machine()) as machine:
        for address, data in program.segments:
            machine.write(address, data)
        for slot, value in (registers | {link: DONE}).items():
            machine.set(slot, value)
        target = program.symbols["main"]
        while target != DONE:
            if target | 1 == program.symbols["result"] | 1:  # Bit 0 marks Thumb code.
                yield read_frame(machine)
                target = machine.value(link)
            else:
                translator.translate(target)
                machine.learn(target, translator.steps)
            target = machine.run(target)


def cases_that_lose_a_secret(program, translator, cases, link, widths, word, rounds):
    """Those where a bit that is called public changes with the secrets.

    `widths` gives the bits of each slot that the cases use, and `word(chance)` an operand.
    """
    chance = random.Random(2)

    def public_view(start, state):
        for slot, (value, secret) in state.items():
            machine.set(slot, value ^ secret & chance.getrandbits(widths[slot]), secret)
        machine.set(link, DONE)
        assert machine.run(start) == DONE
        return [(machine.value(n) | machine.secret(n), machine.secret(n)) for n in widths]

    def operand(bits):
        secret = chance.choice([0, 0, 1 << chance.randrange(bits), chance.getrandbits(bits)])
        return word(chance) % 2**bits, secret

    losing = set()
    with closing(Machine()) as machine:
        for number, case in enumerate(cases):
            start = program.symbols[f"case{number}"]
            translator.translate(start)
            machine.learn(start, translator.steps)
            for _ in range(rounds):
                state = {slot: operand(bits) for slot, bits in widths.items()}
                if public_view(start, state) != public_view(start, state):
                    losing.add(case)
    return losing
