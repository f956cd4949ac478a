"""Branches, hints and special registers.

The target of a call or a return has bit 0 set, and that of a branch within a function has not.
"""

from spicule.audit.findings import Leak
from spicule.audit.steps import Op, Unknown
from spicule.audit.thumb.instruction import GE, LR, PRIMASK, C, Instruction, N, Rules, V, Z

BRANCHES = Rules()
RULES = Rules()


@BRANCHES.named("b bx bl blx")
def _branch(i: Instruction) -> None:
    calls = "l" in i.name
    target = i.step(Op.OR, i.value(0), int(calls))
    if calls:
        i.step.assign(LR, i.next | 1)
    i.step(Op.JUMP, target)


@BRANCHES.named("cbz cbnz")
def _compare_and_branch(i: Instruction) -> None:
    taken = i.step(Op.XOR, i.step(Op.IS_ZERO, i.value(0)), int(i.name == "cbnz"))
    with i.step.only_if(taken, Leak.BRANCH):
        i.step(Op.JUMP, i.value(1))


@BRANCHES.named("wls")
def _while_loop_start(i: Instruction) -> None:
    with i.step.only_if(i.step(Op.IS_ZERO, i.value(1)), Leak.BRANCH):
        i.step(Op.JUMP, i.value(2))
    i.write(i.value(1))


@RULES.named("dls")
def _do_loop_start(i: Instruction) -> None:
    i.write(i.value(1))


@BRANCHES.named("le")
def _loop_end(i: Instruction) -> None:
    last = i.step(Op.IS_ZERO, i.field(LR, 1, 31)) if i.operands[0] == "lr" else 0
    with i.step.only_if(i.step(Op.XOR, last, 1), Leak.BRANCH):
        if i.operands[0] == "lr":
            i.write(i.step(Op.SUBTRACT, LR, 1))
        i.step(Op.JUMP, i.value(-1))


@BRANCHES.named("tbb tbh")
def _table_branch(i: Instruction) -> None:
    shift = i.take_shift()
    entry = i.step(Op.ADD, i.value(0), i.shifted(i.value(1), *shift))
    halfwords = i.step(Op.LOAD, entry, 1 if i.name == "tbb" else 2)
    i.step(Op.JUMP, i.step(Op.ADD, i.next, i.step(Op.SHIFT_LEFT, halfwords, 1)))


@RULES.named("nop dmb dsb isb clrex wfi wfe sev")
def _hint(_: Instruction) -> None:
    pass


@RULES.named("mrs msr cpsid cpsie clrm")
def _special_register(i: Instruction) -> None:
    match i.name, *i.operands:
        case "mrs", _, "ipsr":
            i.write(0)  # The audit's program runs in Thread mode.
        case "mrs", _, "primask":
            i.write(PRIMASK)
        case "msr", "primask", _:
            i.step.check(i.value(1), Leak.COMMAND)
            i.step.assign(PRIMASK, i.field(i.value(1), 0, 1))
        case "cpsid" | "cpsie", "i":
            i.step.assign(PRIMASK, int(i.name == "cpsid"))
        case "msr", "cpsr_f" | "cpsr_s" | "cpsr_fs" as fields, _:
            _set_status(i, i.value(1), fields.removeprefix("cpsr_"))
        case "clrm", *names:
            for index, name in enumerate(names):
                if name == "apsr":
                    _set_status(i, 0, "fs")
                else:
                    i.step.assign(i.register(index), 0)
        case _:
            raise Unknown


def _set_status(i: Instruction, value: int, fields: str) -> None:
    """objdump calls APSR_nzcvq CPSR_f, and APSR_g CPSR_s."""
    for field, first, flags in ("f", 28, (V, C, Z, N)), ("s", 16, GE):
        for bit, flag in enumerate(flags if field in fields else (), first):
            i.step.finish(flag, i.field(value, bit, 1))
