"""The call stacks and the accelerator's intervals that a simulation reports."""

from itertools import pairwise

from simulator_programs import PLAIN, link
from spicule import firmware
from spicule.config import System
from spicule.simulator import Simulation

TANGLED = r"""
#include <setjmp.h>
#include "boards/board.h"
#include "boards/cortex_m.h"
#define APART __attribute__((noipa))
volatile int sink;
jmp_buf way_out;
APART void leaf(void) { sink++; }
APART void recurse(int depth) { if (depth) recurse(depth - 1); sink++; }
APART void tail_call(void) { leaf(); }
APART void escape(void) { longjmp(way_out, 1); }
APART void doomed(void) { escape(); sink++; }
APART void after_escape(void) { sink++; }
void PendSV_Handler(void) { leaf(); sink++; }
APART void interrupted(void) { ICSR = 1u << 28; __asm__("dsb; isb"); leaf(); sink++; }
__attribute__((naked)) void count_down(__attribute__((unused)) int rounds)
{
    __asm__("subs r0, #1; bne count_down; bx lr");
}
int main(void)
{
    recurse(2);
    tail_call();
    if (!setjmp(way_out)) doomed();
    after_escape();
    interrupted();
    count_down(5);
    char byte;
    board_read(&byte, 1);
    leaf();
    return 0;
}
"""


def test_recursion_tail_calls_longjmp_and_handlers():
    with Simulation(PLAIN, link(TANGLED), trace=True, profile=True) as simulation:
        first = simulation.trace()
        assert first.own() == simulation.profile()
        simulation.write(b"!")
        second = simulation.trace()
    calls = {
        " ".join(stack).removeprefix("board_reset main "): n for stack, n in first.calls.items()
    }
    expected = [
        *("board_reset", "board_reset main", "board_read", "count_down"),
        *("recurse", "recurse recurse", "recurse recurse recurse", "tail_call", "tail_call leaf"),
        *("setjmp", "doomed", "doomed escape", "doomed escape longjmp", "after_escape"),
        *("interrupted", "PendSV_Handler", "PendSV_Handler leaf", "interrupted leaf"),
    ]
    assert calls == dict.fromkeys(expected, 1)
    assert second.start == first.end == first.stacks.total()
    assert list(second.calls) == [("board_reset", "main", "leaf"), ("board_reset", "board_exit")]


def test_the_cpu_waits_only_while_the_accelerator_works():
    system = System()
    with Simulation(system, firmware.build_program(system, "demo"), trace=True) as simulation:
        trace = simulation.trace()
    assert all(one.end == other.start for one, other in pairwise(trace.timeline))
    assert all(one.end < other.start for one, other in pairwise(trace.busy))
    busy = {cycle for interval in trace.busy for cycle in range(*interval)}
    assert len(busy) == trace.busy_cycles
    # Each of the four operations expands 16 polynomials, at one coefficient a cycle at best.
    assert len(busy) > 4 * 16 * 256
    assert trace.waiting and all(start in busy or start + 1 in busy for start, _ in trace.waiting)
