"""The inputs from which each fuzzer starts, made by the library and the host's own code."""

import ctypes
import struct

from spicule import firmware
from spicule.algorithms import SCHEMES
from spicule.device import frames, protocol
from spicule.device.protocol import Field, Form, Operation, RequestHeader

ZEROS, TEXT = bytes(32), b"fuzz"


def genuine(scheme):
    """The public key, private key and signature that schemes.h and verify.c make."""
    library = ctypes.CDLL(firmware.build_native())
    prefix = "spicule_" + scheme.name.replace("-", "")
    sizes = (scheme.public_key_bytes, scheme.private_key_bytes, scheme.signature_bytes)
    pk, sk, sig = map(ctypes.create_string_buffer, sizes)
    text = (TEXT, ctypes.c_size_t(len(TEXT)))
    assert library[f"{prefix}_keygen"](pk, sk, ZEROS) == 0
    assert library[f"{prefix}_sign"](sig, *text, *text, sk, ZEROS) == 0
    return pk.raw, sk.raw, sig.raw


def sets(family):
    return enumerate(genuine(scheme) for name, scheme in SCHEMES.items() if name.startswith(family))


def edits(data):
    """Each puts back the bytes that are there: all of them, or a few for mutations to land on."""
    places = [(0, len(data)), (len(data) - 96, 96), (len(data) - 12, 12)]
    places += [(place, 40) for place in range(0, len(data), len(data) // 8)]
    for place, length in places:
        piece = data[place : place + length]
        yield struct.pack("<2H", place, len(piece)) + piece


def verify(family):
    for index, (pk, _, sig) in sets(family):
        yield from (bytes([index, 0]) + edit for edit in edits(sig))
        yield from (bytes([index, 3]) + edit for edit in edits(pk))
        yield from (struct.pack("<2BH", index, choice, 255) for choice in (4, 5, 6))


def key_import(family):
    for index, (_, sk, _) in sets(family):
        yield from (bytes([index]) + edit for edit in edits(sk))


def psa_import():
    for index, (pk, _, _) in sets("ml-dsa"):
        yield struct.pack("<3H", 0x7002, 128 + 64 * index, 32) + ZEROS
        yield struct.pack("<3H", 0x4002, 0, len(pk)) + pk


def request(operation, header=(), **fields):
    contents = [fields.get(field.name.lower(), b"") for field in Field]
    words = [*RequestHeader(operation, **dict(header)), *map(len, contents)]
    return struct.pack(f"<{len(words)}I", *words) + b"".join(contents)


def server():
    final = request(Operation.HASH_UPDATE, message=TEXT)
    final += request(Operation.HASH_FINAL, {"output_bytes": 64})
    for scheme in SCHEMES.values():
        pk, sk, sig = genuine(scheme)
        header = {"algorithm": scheme.code}
        yield request(Operation.KEYGEN, header | {"measure_stack": 1}, randomness=ZEROS)
        yield request(Operation.PUBLIC_KEY, header, key=sk)
        yield request(Operation.KERNEL_TIMES, header)
        yield request(Operation.MU_INIT_PRIVATE, header, key=sk, context=TEXT) + final
        yield request(Operation.MU_INIT_PUBLIC, header, key=pk) + final
        for form in Form:
            header |= {"form": form, "prehash": 3}
            text = (
                {"message": TEXT, "context": TEXT} if form is Form.PURE else {"message": 2 * ZEROS}
            )
            yield request(Operation.SIGN, header, key=sk, randomness=ZEROS, **text)
            yield request(Operation.VERIFY, header, key=pk, signature=sig, **text)
    for function, length in enumerate((28, 32, 48, 64, 200, 200)):
        header = {"algorithm": function, "output_bytes": length}
        squeeze = request(Operation.HASH_SQUEEZE, header)
        yield request(Operation.HASH, header, message=TEXT) + request(Operation.QUIT)
        yield request(Operation.HASH_INIT, header) + final
        yield request(Operation.CSHAKE_INIT, header, key=TEXT, context=TEXT) + squeeze + final
        header |= {"chain_least_bytes": length, "chain_most_bytes": length}
        yield request(Operation.HASH_CHAIN, header, message=ZEROS)


def board_frames():
    def framed(kind, number, payload):
        return struct.pack("<BH2B", 0, len(payload) + 2, kind, number) + payload

    def raw(data):
        return struct.pack("<BH", 1, len(data)) + data

    first = framed(frames.Kind.DATA, 0, bytes(frames.Slip))
    yield framed(frames.Kind.HELLO, 0, bytes(frames.NONCE_BYTES))
    yield first + framed(frames.Kind.DATA, 1, bytes(frames.PAYLOAD_CAPACITY))
    yield first + raw(frames.encode(frames.Frame(frames.Kind.DATA, 1, bytes(frames.Slip))))


def host_link():
    yield frames.encode(frames.Frame(frames.Kind.DATA, 0, bytes(frames.Slip)))
    yield struct.pack("<7I", protocol.REPLY_MARKER, 0, 1, 2, 3, 32, 1) + ZEROS + bytes(8)


def key_files():
    from test_key_files import FORMS, PUBLIC_FORMS

    for content in (*FORMS.values(), *PUBLIC_FORMS.values(), ZEROS):
        yield content.encode() if isinstance(content, str) else content
