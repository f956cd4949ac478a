"""The answer and its reasons, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from operator import le

from spicule.config import Memory, Offload
from spicule.evaluation import names
from spicule.evaluation.answer import NEAR_THE_FASTEST, Answer, by_size, strain, uses
from spicule.evaluation.names import AREA_UNITS, OPERATION_TITLES, configuration, ms, percent, size
from spicule.evaluation.question import Question
from spicule.evaluation.results import DEADLINE_PERCENTILE, Results, Row

HASHING = ("message", "keccak", "sponge", "sampling", "waiting")
_DEEDS = {
    "keygen": "makes a key for {scheme}",
    "sign": "signs {size} with {scheme}",
    "verify": "verifies {size} with {scheme}",
}
_ACCELERATORS = {
    Offload.NONE: "no accelerator",
    Offload.PERMUTE: "a bare Keccak permutation",
    Offload.SPONGE: "an accelerator that only hashes",
    Offload.SAMPLE: "an accelerator that hashes and samples",
}

Reason = tuple[str, str]  # A claim, and the figures behind it.


@dataclass(frozen=True)
class Explanation:
    headline: str
    summary: str
    reasons: Sequence[Reason] = ()

    @property
    def text(self) -> str:
        reasons = (f"{claim} {figures}" for claim, figures in self.reasons)
        return "\n".join([f"{self.headline}.", self.summary, *reasons])


def _listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def budget_text(question: Question) -> str:
    budget, parts = question.budget, []
    if budget.milliseconds is not None:
        parts.append(f"{budget.milliseconds:,g} ms")
    if budget.ram_bytes is not None:
        parts.append(f"{size(budget.ram_bytes)} of RAM")
    if budget.flash_bytes is not None:
        parts.append(f"{size(budget.flash_bytes)} of flash")
    return _listed(parts)


def _area(row: Row, count: int | None = None) -> str:
    return f"{row.size if count is None else count:,} {AREA_UNITS[row.question.area]}"


def _named(row: Row) -> str:
    if row.system.offload is Offload.NONE:
        return "software alone" + " with small memory" * (row.system.memory is Memory.SMALL)
    return f"“{configuration(row.system)}”"


def _time(row: Row) -> str:
    return ms(row.deadline_ms) + f" at the {DEADLINE_PERCENTILE}th percentile" * row.is_loop


def _shortfall(row: Row) -> str:
    def amount(limit: str, used: float) -> str:
        return _time(row) if limit == "time" else f"{size(used)} of {limit}"

    over = [
        f"{amount(limit, used)} ({percent(used / allowed - 1)} too much)"
        for limit, (used, allowed) in uses(row).items()
        if used > allowed
    ]
    return f"takes {_listed(over)}"


def _headline(answer: Answer) -> str:
    row, system = answer.row, answer.row.system
    if not answer.meets_budget:
        return "No configuration meets this budget"
    parts = []
    if system.offload is not Offload.NONE:
        parts += [f"offload “{system.offload}”", f"{system.keccak} Keccak"]
    parts += [names.counted(system.slots, "slot")] * (system.offload is Offload.SAMPLE)
    parts += ["Gaussian sampler"] * system.has_gaussian + ["DMA"] * system.has_dma
    parts += ["small-memory firmware"] * (system.memory is Memory.SMALL)
    text = f"build {_ACCELERATORS[system.offload]}: {', '.join(parts) or 'software will do'}"
    other = [f"a {system.core.title}"] * (system.core != row.question.core)
    other += [row.point.scheme.title] * (row.point.scheme != row.question.scheme)
    text = f"move to {_listed(other)}, and {text}" if other else text
    return text[0].upper() + text[1:]


def _summary(results: Results, answer: Answer) -> str:
    row, question, system = answer.row, results.question, answer.row.system
    deed = _DEEDS[row.operation].format(
        scheme=row.point.scheme.title, size=size(question.message_bytes)
    )
    subject = "it" if system.offload is not Offload.NONE else "software alone"
    text = (
        f"On a {system.core.title} at {question.clock_of(system.core) / 1e6:g} MHz, "
        f"{subject if answer.meets_budget else f'the closest is {_named(row)}, which'} "
        f"{deed} in {ms(row.ms())}{' on average' * row.is_loop}"
    )
    if system.offload is not Offload.NONE:
        if (software := results.software(row)) is not None:
            gain = names.times(software.cycles / row.cycles)
            text += f", {gain} as fast as software alone ({ms(software.ms())})"
        text += f". It costs {_area(row)}"
        if row.area and row.area.memory_bits:
            text += f" and {row.area.memory_bits:,} bits of memory"
    return f"{text}."


def _hashing_share(results: Results, row: Row | None) -> float | None:
    activities = results.activities(row) if row else None
    return sum(activities[name] for name in HASHING) / row.cycles if row and activities else None


def _why_at_all(results: Results, row: Row) -> Iterator[Reason]:
    before, after = _hashing_share(results, results.software(row)), _hashing_share(results, row)
    if row.system.offload is not Offload.NONE and before is not None and after is not None:
        yield (
            "Hashing is what it removes.",
            f"In software, hashing and sampling are {percent(before)} of "
            f"{OPERATION_TITLES[row.operation]}. This accelerator does "
            f"{names.LEVEL_WORK[row.system.offload]}; what the CPU still spends on them is "
            f"{percent(after)} of the new time.",
        )


def _why_not_smaller(results: Results, answer: Answer) -> Iterator[Reason]:
    row = answer.row
    smaller = [other for other in answer.among if other.size < row.size]
    if not smaller:
        return
    rival = min(smaller, key=lambda other: (strain(other), other.cycles))
    saving = _area(row, row.size - rival.size)
    if row.area and rival.area and (bits := row.area.memory_bits - rival.area.memory_bits) > 0:
        saving += f" and {bits:,} memory bits"
    lead = f"The best of the smaller ones, {_named(rival)}, saves {saving} but"
    if results.question.budget:
        yield "Anything smaller misses the budget.", f"{lead} {_shortfall(rival)}."
    else:
        longer = percent(rival.cycles / row.cycles - 1)
        yield "Anything smaller is slower.", f"{lead} takes {longer} longer, {ms(rival.ms())}."


def _why_not_larger(answer: Answer) -> Iterator[Reason]:
    row = answer.row
    fastest = min(answer.among, key=lambda other: (other.cycles, by_size(other)))
    if fastest.cycles < row.cycles and fastest.size > row.size:
        yield (
            "More hardware is not needed." if row.question.budget else "More area buys little.",
            f"The fastest, {_named(fastest)}, takes {percent(1 - fastest.cycles / row.cycles)} "
            f"less time, {ms(fastest.ms())}, for {_area(row, fastest.size - row.size)} more.",
        )


def _margin(row: Row) -> Iterator[Reason]:
    if "time" in uses(row) and row.system.basis != "rtl":
        used, allowed = uses(row)["time"]
        yield (
            f"It has {percent(1 - used / allowed)} of the time to spare.",
            f"These cycles have the basis “{row.system.basis}”, so expect silicon to take more.",
        )


def _why_not_met(answers: Sequence[Answer]) -> Iterator[Reason]:
    row, among, question = answers[0].row, answers[0].among, answers[0].row.question
    yield f"The budget is {budget_text(question)}.", f"The closest {_shortfall(row)}."
    memories = [limit for limit in uses(row) if limit != "time"]
    for limit in memories:
        best = min(among, key=lambda other: (uses(other)[limit][0], by_size(other)))
        least, allowed = uses(best)[limit]
        if least > allowed:
            yield f"Nothing fits the {limit}.", f"The least is {size(least)}, for {_named(best)}."
    if "flash" in memories and row.operation == "verify":
        yield (
            "A library that only verifies takes less flash.",
            "The sweep leaves it out: see “spicule build --verify-only”.",
        )
    fitting = [other for other in among if all(le(*uses(other)[limit]) for limit in memories)]
    if fitting:
        best = min(fitting, key=lambda other: (other.deadline_ms, by_size(other)))
        clock_mhz = ceil(question.clock_of(row.system.core) * strain(best) / 1e6)
        yield (
            "A faster clock would meet it.",
            f"At the same wait states, {_named(best)} needs {clock_mhz:,} MHz.",
        )
    nearest = min((answer.row for answer in answers), key=strain)
    if strain(nearest) < strain(row):
        yield (
            f"{nearest.point.scheme.title} on a {nearest.system.core.title} comes closer.",
            f"There, {_named(nearest)} {_shortfall(nearest)}.",
        )
    if any(answer.row.system.core != question.core for answer in answers):
        yield (
            f"Only the {question.core.title} had its hardware choices swept.",
            "Name another core first to try them there.",
        )


def _reasons(results: Results, answers: Sequence[Answer]) -> Iterator[Reason]:
    answer, question = answers[0], results.question
    row, count = answer.row, len(answer.among)
    if not answer.meets_budget:
        yield from _why_not_met(answers)
        return
    if question.budget:
        yield (
            f"It is the smallest of {names.counted(count, 'configuration')} to meet the budget.",
            f"It takes {_time(row)}, {size(row.measured.ram_bytes)} of RAM and "
            f"{size(row.measured.flash_bytes)} of flash; the budget is {budget_text(question)}.",
        )
        yield from _margin(row)
    else:
        yield (
            f"It is the smallest within {percent(NEAR_THE_FASTEST)} of the fastest.",
            f"That is of {names.counted(count, 'configuration')} measured for this core and "
            "scheme. Give a budget of time or memory, and a smaller one may do.",
        )
    for other in answers[1:]:
        asked = (other.row.system.core, other.row.point.scheme) == (question.core, question.scheme)
        if asked and not other.meets_budget:
            yield (
                f"{question.scheme.title} on the {question.core.title} cannot meet it.",
                f"The closest there, {_named(other.row)}, {_shortfall(other.row)}.",
            )
    yield from _why_at_all(results, row)
    yield from _why_not_smaller(results, answer)
    yield from _why_not_larger(answer)


def explain(results: Results, answers: Sequence[Answer]) -> Explanation:
    if not answers:
        return Explanation("There is no answer", "No configuration could be measured.")
    headline, reasons = _headline(answers[0]), list(_reasons(results, answers))
    if results.failures:
        count = names.counted(len(results.failures), "measurement")
        headline = f"Incomplete, but so far: {headline[0].lower()}{headline[1:]}"
        reasons.insert(0, (f"{count} failed.", "The answer may change with them."))
    return Explanation(headline, _summary(results, answers[0]), reasons)
