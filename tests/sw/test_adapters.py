"""The adapters on the Cortex-M4 against the RTL, and their examples on this machine."""

import hashlib
import struct
import subprocess
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
from dilithium_py import ml_dsa

from cmake_builds import WARNINGS, configure, make, psa_prefix
from harness import SimulatedLibrary
from mldsa import RND, SIZES, draw, formatted, reference_keys, reference_signature, sized
from spicule import firmware, tools
from spicule.config import Memory, Offload, System
from spicule.errors import ToolError
from spicule.firmware.compiler import cross_compiler
from spicule.firmware.sources import SW
from spicule.sources import ROOT

EXAMPLES = ROOT / "examples/adapters"
MESSAGE, CONTEXT = draw("message", 59), b"boot"
EACH_SET = pytest.mark.parametrize("name", SIZES)

# From the PSA Crypto API 1.5, and not from the driver's header.
KEY_PAIR, PUBLIC_KEY, RSA_KEY_PAIR = 0x7002, 0x4002, 0x7001
BITS = {44: 128, 65: 192, 87: 256}
HEDGED, DETERMINISTIC, HEDGED_HASH, DETERMINISTIC_HASH = range(0x06004400, 0x06004800, 0x100)
SHAKE128, SHAKE256, ECDSA = 0x0D000100, 0x0D000200, 0x06000609
NOT_SUPPORTED, INVALID_ARGUMENT, BUFFER_TOO_SMALL = -134, -135, -138
HARDWARE_FAILURE, INSUFFICIENT_ENTROPY, INVALID_SIGNATURE = -147, -148, -149
# A hash's last byte, its OID's last arc, and its length.
HASHES = [(0x09, 1, 32), (0x0A, 2, 48), (0x0B, 3, 64), (0x08, 4, 28), (0x0C, 5, 28), (0x0D, 6, 32)]
HASHES += [(0x10, 7, 28), (0x11, 8, 32), (0x12, 9, 48), (0x13, 10, 64), (0x16, 11, 32)]
HASHES += [(0x15, 12, 64)]


def with_adapters(system):
    folders = [*sorted((SW / "adapters").iterdir()), EXAMPLES, psa_prefix() / "include"]
    compiler = cross_compiler(system).with_flags(*(f"-I{folder}" for folder in folders))
    compiler = compiler.with_flags("-DMBEDTLS_PLATFORM_MS_TIME_TYPE_MACRO=long")
    sources = [*sorted(SW.glob("adapters/*/*.c")), Path(__file__).with_name("adapter_shims.c")]
    link = partial(firmware.link_program, objects=compiler.objects(sources))
    with patch.object(firmware, "link_program", link):
        return SimulatedLibrary(system)


@pytest.fixture(
    scope="module", params=[Memory.FAST, pytest.param(Memory.SMALL, marks=pytest.mark.slow)]
)
def core(request):
    library = with_adapters(System(memory=request.param))
    yield library
    library.close()


@pytest.fixture
def no_randomness(core):
    core.write(core.address_of("random_source_is_broken"), b"\1")
    yield
    core.write(core.address_of("random_source_is_broken"), b"\0")


def number(word):
    return struct.unpack("<I", word)[0]


def pqclean(core, name, function, *args):
    return core.call(f"PQCLEAN_MLDSA{name}_CLEAN_crypto_{function}", *args)


def signed(name, message=MESSAGE, context=b"", rnd=RND):
    return reference_signature(name, reference_keys(name)[1], formatted(message, context), rnd)


class Region:
    """One buffer, for arguments that overlap."""

    def __init__(self, core, size):
        self.core, self.size = core, size
        self.start = core.arena.place(self, size, 0)

    def put(self, offset, data):
        self.core.write(self.start + offset, data)
        return self.start + offset

    def get(self, offset, size):
        return self.core.read(self.start + offset, size)


def test_the_examples_build_and_run(tmp_path):
    variables = {"CMAKE_C_COMPILER": tools.require("cc").path, "CMAKE_C_FLAGS": WARNINGS}
    configure(EXAMPLES, tmp_path, variables | {"CMAKE_PREFIX_PATH": psa_prefix()})
    make(tmp_path)
    rho = hashlib.shake_256(b"\1" + bytes(31)).digest(32)
    sixth_block = hashlib.shake_128(rho + bytes(2)).digest(6 * 168)[5 * 168 :]
    for example, ending in {
        "pqm4": "ML-DSA-65 opened 3322 signed bytes: firmware 1.2\n",
        "psa": "SHAKE256 agrees with the core's.\n",
        "mldsa_native": f"{sixth_block[:16].hex()}\n",
    }.items():
        assert subprocess.check_output(tmp_path / example, text=True).endswith(ending)


@EACH_SET
def test_pqclean_makes_the_standards_keys_and_signatures(core, name):
    pk, sk, sig = map(bytearray, SIZES[name])
    assert pqclean(core, name, "sign_keypair", pk, sk) == 0
    assert (pk, sk) == getattr(ml_dsa, f"ML_DSA_{name}").key_derive(RND)

    pk, sk = reference_keys(name)
    length = bytearray(4)
    for form, context in [("", ()), ("_ctx", sized(CONTEXT))]:
        rest = (*sized(MESSAGE), *context)
        assert pqclean(core, name, f"sign_signature{form}", sig, length, *rest, sk) == 0
        assert (sig, number(length)) == (signed(name, MESSAGE, CONTEXT if form else b""), len(sig))
        assert pqclean(core, name, f"sign_verify{form}", *sized(sig), *rest, pk) == 0
        assert pqclean(core, name, f"sign_verify{form}", sig, len(sig) - 1, *rest, pk) == -1
    assert pqclean(core, name, "sign_verify", *sized(sig), *sized(MESSAGE), pk) == -1


def test_pqclean_has_haetae_too(core):
    """The direct calls have their own tests."""
    pk, sk, sig, sm, length = map(bytearray, (992, 1408, 1474, 1474 + len(MESSAGE), 4))
    prefix, opened = "PQCLEAN_HAETAE2_CLEAN_crypto_sign", bytearray(len(MESSAGE))
    assert core.call(f"{prefix}_keypair", pk, sk) == 0
    assert core.call(prefix, sm, length, *sized(MESSAGE), sk) == 0
    assert core.call("spicule_haetae2_sign", sig, *sized(MESSAGE), None, 0, sk, RND) == 0
    assert sm == sig + MESSAGE
    assert core.call(f"{prefix}_open", opened, length, *sized(sm), pk) == 0
    assert opened == MESSAGE


@pytest.mark.parametrize("offset", [-3000, -30, 0, 1, 2400, 2420, 2421, 5500])
def test_pqclean_signs_and_opens_wherever_the_message_lies(core, offset):
    """`offset` is that of the message from the signed message."""
    (pk, sk), message, length = reference_keys(44), draw("long", 3000), bytearray(4)
    expected = signed(44, message) + message
    region = Region(core, 12_000)
    sm, m = region.start + 3000, region.put(3000 + offset, message)

    too_long = sized(bytes(256))
    assert pqclean(core, 44, "sign_ctx", sm, length, m, len(message), *too_long, sk) == -1
    assert (region.get(3000 + offset, len(message)), number(length)) == (message, 0)

    assert pqclean(core, 44, "sign", sm, length, m, len(message), sk) == 0
    assert region.get(3000, number(length)) == expected
    assert pqclean(core, 44, "sign_open", m, length, sm, len(expected), pk) == 0
    assert region.get(3000 + offset, number(length)) == message


def test_pqclean_releases_no_message_that_is_not_signed(core):
    (pk, sk), length = reference_keys(44), bytearray(4)
    sm = signed(44) + MESSAGE
    for forged in (sm[:-1], sm + b"!", sm[:2419], b"", bytes([sm[0] ^ 1]) + sm[1:]):
        length[:] = b"\xff" * 4
        assert pqclean(core, 44, "sign_open", bytes(100), length, *sized(forged), pk) == -1
        assert number(length) == 0
    empty = bytearray(2420)
    assert pqclean(core, 44, "sign_ctx", empty, length, None, 0, *sized(CONTEXT), sk) == 0
    assert pqclean(core, 44, "sign_open_ctx", None, length, *sized(empty), *sized(CONTEXT), pk) == 0
    assert number(length) == 0


class Key:
    def __init__(self, core, kind, bits, data):
        self.core, self.data, self.attributes = core, data, bytearray(64)
        core.call("make_attributes", self.attributes, kind, bits)

    def call(self, entry, *args):
        return self.core.call(f"spicule_psa_{entry}", self.attributes, *sized(self.data), *args)

    def output(self, entry, *args, size=5000):
        out, length = bytearray(size), bytearray(4)
        return self.call(entry, *args, out, size, length), bytes(out[: number(length)])

    def imported(self, bits, size=3000):
        out, length, bits = bytearray(size), bytearray(4), bytearray(struct.pack("<I", bits))
        status = self.call("import_key", out, size, length, bits)
        return status or (bytes(out[: number(length)]), number(bits))


def psa_keys(core, name, bits=None):
    bits, (pk, _) = bits or BITS[name], reference_keys(name)
    return Key(core, KEY_PAIR, bits, draw(0)), Key(core, PUBLIC_KEY, bits, pk)


@EACH_SET
def test_psa_imports_generates_and_exports_keys(core, name):
    for bits in (BITS[name], name):
        pair, public = psa_keys(core, name, bits)
        for key in (pair, public):
            assert key.imported(bits) == (key.data, bits)
            assert key.imported(bits, len(key.data) - 1) == BUFFER_TOO_SMALL
            assert key.imported(100) == NOT_SUPPORTED
            assert key.output("export_public_key") == (0, public.data)
            short = len(public.data) - 1
            assert key.output("export_public_key", size=short) == (BUFFER_TOO_SMALL, b"")
    assert public.imported(0) == (public.data, BITS[name])
    assert public.imported(192 if name == 44 else 128) == INVALID_ARGUMENT
    assert pair.imported(0) == INVALID_ARGUMENT
    assert Key(core, KEY_PAIR, bits, reference_keys(name)[1]).imported(bits) == INVALID_ARGUMENT
    assert Key(core, RSA_KEY_PAIR, bits, pair.data).imported(bits) == NOT_SUPPORTED

    seed, length = bytearray(32), bytearray(4)
    assert core.call("spicule_psa_generate_key", pair.attributes, seed, 32, length) == 0
    assert (seed, number(length)) == (RND, 32)
    for key, size, status in [(pair, 31, BUFFER_TOO_SMALL), (public, 32, NOT_SUPPORTED)]:
        assert core.call("spicule_psa_generate_key", key.attributes, RND, size, length) == status


@EACH_SET
def test_psa_signs_and_verifies_messages(core, name):
    pair, public = psa_keys(core, name)
    plain, both = sized(MESSAGE), (*sized(MESSAGE), *sized(CONTEXT))
    sig, with_context = signed(name), signed(name, MESSAGE, CONTEXT, bytes(32))
    assert pair.output("sign_message", HEDGED, *plain) == (0, sig)
    assert pair.output("sign_message_with_context", DETERMINISTIC, *both) == (0, with_context)
    for key in (pair, public):
        assert key.call("verify_message", DETERMINISTIC, *plain, *sized(sig)) == 0
        assert key.call("verify_message_with_context", HEDGED, *both, *sized(with_context)) == 0
        assert key.call("verify_message", HEDGED, *plain, *sized(with_context)) == INVALID_SIGNATURE


@pytest.mark.parametrize(("code", "arc", "size"), HASHES)
def test_psa_signs_and_verifies_digests(core, code, arc, size):
    (pair, public), digest = psa_keys(core, 44), draw("digest", size)
    alg, rnd = (HEDGED_HASH | code, RND) if arc % 2 else (DETERMINISTIC_HASH | code, bytes(32))
    form, context = ("_with_context", CONTEXT) if arc > 6 else ("", b"")
    oid = bytes.fromhex("06096086480165030402") + bytes([arc])
    m_prime = bytes([1, len(context)]) + context + oid + digest
    sig = reference_signature(44, reference_keys(44)[1], m_prime, rnd)
    rest = sized(context) if form else ()
    assert pair.output(f"sign_hash{form}", alg, digest, size, *rest) == (0, sig)
    for length, status in [(size, 0), (size - 1, INVALID_ARGUMENT)]:
        assert public.call(f"verify_hash{form}", alg, digest, length, *rest, *sized(sig)) == status


def test_psa_names_what_it_refuses(core):
    (pair, public), message = psa_keys(core, 44), sized(draw("digest"))
    for key, entry, args, status in [
        (pair, "sign_message", (ECDSA, *message), NOT_SUPPORTED),
        (pair, "sign_message", (HEDGED_HASH | 0x09, *message), NOT_SUPPORTED),
        (pair, "sign_hash", (HEDGED, *message), NOT_SUPPORTED),
        (pair, "sign_hash", (HEDGED_HASH | 0x05, *message), NOT_SUPPORTED),
        (public, "sign_message", (HEDGED, *message), INVALID_ARGUMENT),
        (pair, "sign_message_with_context", (HEDGED, *message, bytes(256), 256), INVALID_ARGUMENT),
    ]:
        assert key.output(entry, *args) == (status, b"")
    assert pair.output("sign_message", HEDGED, *message, size=2419) == (BUFFER_TOO_SMALL, b"")
    assert public.call("verify_message", ECDSA, *message, *sized(signed(44))) == NOT_SUPPORTED


def test_psa_lets_an_output_overlap_the_inputs(core):
    (pair, public), length, region = psa_keys(core, 44), bytearray(4), Region(core, 2420)
    key = (pair.attributes, region.put(0, pair.data), 32)
    assert core.call("spicule_psa_export_public_key", *key, region.start, 2420, length) == 0
    assert region.get(0, number(length)) == public.data
    key = (pair.attributes, region.put(0, pair.data), 32)
    message = (region.put(32, MESSAGE), len(MESSAGE))
    output = (region.start, 2420, length)
    assert core.call("spicule_psa_sign_message", *key, HEDGED, *message, *output) == 0
    assert region.get(0, 2420) == signed(44)


@pytest.mark.parametrize(("alg", "shake"), [(SHAKE128, "shake_128"), (SHAKE256, "shake_256")])
def test_psa_gives_shake(core, alg, shake):
    operation, first, second = bytearray(204), bytearray(7), bytearray(400)

    def call(entry, *args):
        return core.call(f"spicule_psa_xof_{entry}", operation, *args)

    assert call("setup", ECDSA) == NOT_SUPPORTED
    assert call("setup", alg) == 0
    assert call("set_context", *sized(CONTEXT)) == INVALID_ARGUMENT
    assert [call("update", *sized(piece)) for piece in (MESSAGE, b"", CONTEXT)] == [0, 0, 0]
    assert [call("output", *sized(piece)) for piece in (first, second)] == [0, 0]
    assert first + second == hashlib.new(shake, MESSAGE + CONTEXT).digest(407)
    assert (call("abort"), operation) == (0, bytes(204))


@pytest.mark.usefixtures("no_randomness")
def test_without_randomness_only_deterministic_signing_works(core):
    (pk, sk, sig), length = map(bytes, SIZES[44]), bytearray(4)
    assert pqclean(core, 44, "sign_keypair", pk, sk) == -1
    sk = reference_keys(44)[1]
    assert pqclean(core, 44, "sign_signature", sig, length, *sized(MESSAGE), sk) == -1
    pair, _ = psa_keys(core, 44)
    assert pair.output("sign_message", HEDGED, *sized(MESSAGE)) == (INSUFFICIENT_ENTROPY, b"")
    assert pair.output("sign_message", DETERMINISTIC, *sized(MESSAGE))[0] == 0
    generated = core.call("spicule_psa_generate_key", pair.attributes, bytearray(32), 32, length)
    assert generated == INSUFFICIENT_ENTROPY


def test_no_seed_or_key_stays_on_the_stack(core):
    (pair, _), sk = psa_keys(core, 44), reference_keys(44)[1]
    secrets = RND + pair.data + sk[32:64] + sk[128:]
    for call in (
        lambda: pqclean(core, 44, "sign_keypair", *map(bytearray, SIZES[44][:2])),
        lambda: pqclean(core, 44, "sign", bytearray(2420), bytearray(4), None, 0, sk),
        lambda: pair.output("export_public_key")[0],
        lambda: pair.output("sign_message", HEDGED, None, 0)[0],
    ):
        assert call() == 0
        residue = core.stack_residue
        assert not any(secrets[at : at + 8] in residue for at in range(0, len(secrets), 8))


def test_the_fips202_hook_gives_shake_and_wipes_its_states(core):
    message, out, states = draw("hook", 500), bytearray(1500), bytearray(408)
    core.call("hook_hashes", out, *sized(message), states)
    shake256 = hashlib.shake_256(message).digest(500)
    assert out == hashlib.shake_128(message).digest(500) + 2 * shake256
    assert states == bytes(408)


def test_an_unsuitable_accelerator_is_an_error_and_stops_the_hook():
    core = with_adapters(System())
    core.system = System(offload=Offload.PERMUTE)
    try:
        (pair, public), sig = psa_keys(core, 44), sized(signed(44))
        assert pair.output("sign_message", HEDGED, None, 0) == (HARDWARE_FAILURE, b"")
        assert public.call("verify_message", HEDGED, *sized(MESSAGE), *sig) == HARDWARE_FAILURE
        assert pqclean(core, 44, "sign_verify", *sig, *sized(MESSAGE), public.data) == -1
        with pytest.raises(ToolError, match=r"(?i)undefined"):
            core.call("hook_hashes", bytearray(3), b"m", 1, bytearray(408))
    finally:
        core.close()


@pytest.mark.slow
def test_with_a_library_that_only_verifies_so_do_the_adapters():
    core = with_adapters(System(verify_only=True))
    try:
        (pair, public), sig = psa_keys(core, 44), sized(signed(44))
        assert pair.imported(128) == NOT_SUPPORTED
        assert pair.output("sign_message", HEDGED, None, 0) == (NOT_SUPPORTED, b"")
        assert public.call("verify_message", HEDGED, *sized(MESSAGE), *sig) == 0
        assert pqclean(core, 44, "sign_verify", *sig, *sized(MESSAGE), public.data) == 0
        assert "PQCLEAN_MLDSA44_CLEAN_crypto_sign" not in core.symbols
    finally:
        core.close()
