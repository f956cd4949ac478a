"""Where the RTL, firmware and simulator sources are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the sources inside the package; in a checkout the package is sim/spicule.
IN_CHECKOUT = not (_PACKAGE / "carried").is_dir()
ROOT = _PACKAGE.parents[1] if IN_CHECKOUT else _PACKAGE / "carried"


def table_rows(kind: str) -> list[list[str]]:
    """The rows of sw/sources.txt that begin with `kind`, each without that word."""
    lines = (ROOT / "sw" / "sources.txt").read_text().splitlines()
    return [words[1:] for words in map(str.split, lines) if words[:1] == [kind]]
