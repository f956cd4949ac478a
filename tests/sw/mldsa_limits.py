"""The calls of ML-DSA that go deepest and take longest, for the tests and for the record."""

import struct
from pathlib import Path

from mldsa import INVALID, OK, Scheme, draw, formatted, reference_keys, reference_signature
from test_mldsa_signing import sign_and_count, with_largest_t0

ATTEMPT_LOG = Path(__file__).with_name("attempt_log.c")
CONTEXT = bytes(255)  # Long enough to be hashed from the deepest frame.
# For each set: the large polynomials of t0, and a message, for an attempt that fails last.
LATE_REJECTIONS = {44: (3, 0), 65: (5, 7), 87: (6, 0)}


def deepest_writes(scheme):
    """Of key generation, signing and verification. The harness fills the stack below the call with
    a guard pattern, and finds the lowest word that has changed."""
    pk, sk = reference_keys(scheme.name)
    assert scheme.keygen(draw(0)) == (OK, pk, sk)
    yield scheme.library.stack_bytes
    status, sig = scheme.sign(sk, draw("message", 300), CONTEXT)
    assert status == OK
    yield scheme.library.stack_bytes
    assert scheme.verify(pk, draw("message", 300), sig, CONTEXT) == OK
    yield scheme.library.stack_bytes


def signing_cycles(scheme):
    """Of a signature made at once, and of the longest attempt."""
    (status, _), counts = sign_and_count(scheme, reference_keys(scheme.name)[1], draw(0))
    assert (status, sum(counts.values())) == (OK, 1)
    at_once = scheme.library.cycles
    polys, message = LATE_REJECTIONS[scheme.name]
    assert sign_and_count(scheme, with_largest_t0(scheme.name, polys), draw(message))[1]["hints"]
    log = scheme.library.read(scheme.library.address_of("last_attempt_cycles"), 20)
    return at_once, struct.unpack("<5I", log)[-1]


def verify_genuine(scheme, message, context):
    pk, sk = reference_keys(scheme.name)
    sig = reference_signature(scheme.name, sk, formatted(message, context))
    assert scheme.verify(pk, message[1:], sig, context) == INVALID
    assert scheme.verify(pk, message, sig, context) == OK


def deepest_verification(library, name):
    """For a library that cannot sign."""
    verify_genuine(Scheme(library, name, misaligned_by=1), draw("message", 300), CONTEXT)
    return library.stack_bytes
