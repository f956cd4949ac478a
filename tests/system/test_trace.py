"""The call stacks and the accelerator's intervals that a simulation reports."""

from itertools import pairwise

import pytest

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


TWO_TASKS = r"""
#include "boards/cortex_m.h"
#define APART __attribute__((noipa))
volatile int sink;
static uint32_t other_stack[128] __attribute__((aligned(8)));
uint32_t *parked = &other_stack[112];
__attribute__((naked)) void PendSV_Handler(void)
{
    __asm__("push {r4-r11}; ldr r0, =parked; ldr r1, [r0]; mov r2, sp; str r2, [r0]\n"
            "mov sp, r1; pop {r4-r11}; bx lr");
}
APART void yield(void) { ICSR = 1u << 28; __asm__("dsb; isb"); sink++; }
APART void work(void) { sink++; }
APART void task(void) { for (;;) { yield(); work(); } }
int main(void)
{
    other_stack[126] = (uint32_t)task & ~1u;
    other_stack[127] = 1u << 24;
    for (int turn = 0; turn < 3; turn++) { yield(); work(); }
    return 0;
}
"""


@pytest.mark.slow
def test_each_task_keeps_its_own_stack():
    with Simulation(PLAIN, link(TWO_TASKS), trace=True) as simulation:
        calls = simulation.trace().calls
    assert (calls["board_reset", "main", "work"], calls["task", "work"]) == (3, 2)
    assert (calls["task",], calls["PendSV_Handler",]) == (1, 6)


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
