"""Any file gives a key or an InputError. Input: the file."""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["spicule", "asn1crypto"]):
    from spicule.algorithms import SCHEMES
    from spicule.errors import InputError
    from spicule.keys import files


def read(content):
    Path(file.name).write_bytes(content)
    is_key = files.holds_key(file.name)
    for reader in (files.read_private, files.read_public):
        with suppress(InputError):
            reader(file.name, SCHEMES["ml-dsa-44"] if len(content) == 32 else None)
            assert is_key, "keygen would overwrite this key"


with tempfile.NamedTemporaryFile() as file:
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
