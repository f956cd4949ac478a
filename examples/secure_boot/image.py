"""The host's steps between `spicule sign` and the flash. Each writes to standard output."""

import base64
import sys
from pathlib import Path

PUBLIC_KEY_BYTES = 1312
HEADER_BYTES = 4096  # As struct slot in slot.h.

match sys.argv[1:]:
    case ["raw-key", pem]:  # The key ends its DER structure.
        der = base64.b64decode(Path(pem).read_text().split("-----")[2])
        output = der[-PUBLIC_KEY_BYTES:]
    case ["pack", binary, signature]:
        application = Path(binary).read_bytes()
        header = len(application).to_bytes(4, "little") + Path(signature).read_bytes()
        output = header.ljust(HEADER_BYTES, b"\xff") + application
    case ["flip", slot, bit]:
        output = bytearray(Path(slot).read_bytes())
        output[int(bit) // 8] ^= 1 << int(bit) % 8
    case _:
        sys.exit("usage: image.py raw-key PEM | pack BINARY SIGNATURE | flip SLOT BIT")
sys.stdout.buffer.write(output)
