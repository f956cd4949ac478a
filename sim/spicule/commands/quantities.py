"""argparse types for whole numbers, and for sizes, times and clock rates with or without a unit."""

import argparse
import re
from collections.abc import Callable, Mapping
from fractions import Fraction


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """An argparse type for the integers from `least` to `most`."""
    span = f"of at least {least}" if most is None else f"from {least} to {most}"

    def convert(text: str) -> int:
        if not text.isdecimal() or int(text) < least or (most is not None and int(text) > most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {span}")
        return int(text)

    return convert


def _quantity(text: str, units: Mapping[str, int], example: str) -> Fraction:
    match = re.fullmatch(r"\s*(\d{1,12}(?:\.\d{0,9})?|\.\d{1,9})\s*(\D*?)\s*", text, re.ASCII)
    if not match or match[2].lower() not in units:
        raise argparse.ArgumentTypeError(f"{text!r} is not {example}")
    return Fraction(match[1]) * units[match[2].lower()]


def size(most: int) -> Callable[[str], int]:
    """In bytes. As on data sheets, K and KB mean 1,024 of them."""
    units = {"": 1, "b": 1} | {
        prefix + suffix: 1 << shift
        for prefix, shift in (("k", 10), ("m", 20), ("g", 30))
        for suffix in ("", "b", "ib")
    }

    def convert(text: str) -> int:
        count = _quantity(text, units, "a size such as 512, 8KiB or 1.5MiB")
        if count.denominator != 1 or count > most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole size up to {most:,} bytes")
        return int(count)

    return convert


def milliseconds(text: str) -> float:
    units = {"": 1000, "ms": 1000, "s": 10**6, "us": 1, "µs": 1}
    if microseconds := _quantity(text, units, "a time such as 20ms, 500us or 1.5s"):
        return float(microseconds / 1000)
    raise argparse.ArgumentTypeError("nothing takes no time")


def hertz(text: str) -> int:
    """A bare number is in MHz."""
    units = {"": 10**6, "hz": 1, "khz": 10**3, "mhz": 10**6, "ghz": 10**9}
    rate = _quantity(text, units, "a clock rate such as 64MHz")
    if not 10**3 <= rate <= 10**10:
        raise argparse.ArgumentTypeError(f"{text!r} is not from 1kHz to 10GHz; the unit is MHz")
    return round(rate)
