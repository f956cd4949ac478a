"""Every form of a key gives the same result, and an unusable key is named for what it is."""

import random
from datetime import datetime
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    NoEncryption,
    PrivateFormat,
)
from dilithium_py.ml_dsa import ML_DSA_44

from command_support import (
    PRIVATE_KEYS,
    SEED,
    armor,
    der,
    pkcs8,
    private_file,
    public_file,
    raw_keys,
)
from spicule.algorithms import SCHEMES
from spicule.errors import InputError
from spicule.keys.files import read_private

KEY = PRIVATE_KEYS["ml-dsa-44"].from_seed_bytes(SEED)
PUBLIC, EXPANDED = raw_keys()
OTHER_PUBLIC, OTHER_EXPANDED = raw_keys(seed=bytes(32))
SIGNATURE = ML_DSA_44.sign(EXPANDED, b"message", deterministic=True)
SIGN = ("sign", "--key", "key", "--deterministic", "file")
CURVE_KEY = ec.derive_private_key(7, ec.SECP256R1())


def certificate(subject, key, uses=None):
    def name(text):
        return x509.Name.from_rfc4514_string(f"CN={text}")

    long_ago = datetime(2001, 1, 1)
    builder = x509.CertificateBuilder(
        name("root"), name(subject), key.public_key(), 1, long_ago, long_ago
    )
    if uses is not None:
        usage = x509.UnrecognizedExtension(x509.ExtensionOID.KEY_USAGE, der(0x03, uses))
        builder = builder.add_extension(usage, critical=True)
    return builder.sign(CURVE_KEY, hashes.SHA256()).public_bytes(Encoding.DER)


LEAF, ROOT = certificate("signer", KEY), certificate("root", CURVE_KEY)


def traditional(key, encoding=Encoding.DER):
    return key.private_bytes(encoding, PrivateFormat.TraditionalOpenSSL, NoEncryption())


def both(expanded):
    return pkcs8(der(0x30, der(0x04, SEED), der(0x04, expanded)))


def with_public_key(public):
    return pkcs8(der(0x80, SEED), 1, der(0x81, b"\0", public))


def key_info(parameters=b"", unused_bits=0, more=b""):
    algorithm = der(0x30, der(0x06, bytes.fromhex("608648016503040311")), parameters)
    return der(0x30, algorithm, der(0x03, bytes([unused_bits]), PUBLIC), more)


def flipped(content, index):
    return content[:index] + bytes([content[index] ^ 1]) + content[index + 1 :]


def place(key):
    Path("key").write_bytes(key.encode() if isinstance(key, str) else key)
    Path("file").write_bytes(b"message")


SAVED_AS = {
    "crlf": lambda pem: pem.replace(b"\n", b"\r\n"),
    "byte order mark": lambda pem: b"\xef\xbb\xbf" + pem,
    "utf-16": lambda pem: pem.decode().encode("utf-16"),
    "text around": lambda pem: b"cl\xe9 de test:\n  seed: 64:65\n" + pem + b"the end\n",
    "indented": lambda pem: b"  " + pem.replace(b"\n", b" \n  "),
    "no last newline": bytes.rstrip,
    "in a bundle": lambda _: public_file(KEY) + private_file(KEY),
}
FORMS = {
    "der": private_file(KEY, Encoding.DER),
    "expanded": armor("PRIVATE KEY", pkcs8(der(0x04, EXPANDED))),
    "both": armor("PRIVATE KEY", both(EXPANDED)),
    "raw": EXPANDED,
    "beside its certificate": armor("CERTIFICATE", LEAF).encode() + private_file(KEY),
    "with its public key": with_public_key(PUBLIC),
    **{name: save(private_file(KEY)) for name, save in SAVED_AS.items()},
}
PUBLIC_FORMS = {
    "der": public_file(KEY, Encoding.DER),
    "raw": PUBLIC,
    "certificate": armor("CERTIFICATE", LEAF),
    "certificate in der": LEAF,
    "made here": key_info(),
    "for each signing use": certificate("signer", KEY, b"\x01\xc6"),
    "under a root for key agreement": armor("CERTIFICATE", LEAF)
    + armor("CERTIFICATE", certificate("root", CURVE_KEY, b"\x02\x0c")),
    "chain": armor("CERTIFICATE", LEAF) + armor("CERTIFICATE", ROOT),
    "chain from its root": armor("CERTIFICATE", ROOT) + armor("CERTIFICATE", LEAF),
    "beside a certificate": armor("CERTIFICATE", ROOT).encode() + public_file(KEY),
    **{name: save(public_file(KEY)) for name, save in SAVED_AS.items()},
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_a_private_key_signs_alike(spicule, form):
    place(FORMS[form])
    assert spicule(*SIGN) == (0, b"", "")
    assert Path("file.sig").read_bytes() == SIGNATURE


@pytest.mark.parametrize("form", PUBLIC_FORMS)
def test_each_form_of_a_public_key_verifies(spicule, form):
    place(PUBLIC_FORMS[form])
    Path("file.sig").write_bytes(SIGNATURE)
    assert spicule("verify", "--pub", "key", "file") == (0, b"valid\n", "")


def test_a_raw_seed_needs_its_scheme_and_another_key_must_agree_with_it(spicule):
    place(SEED)
    assert spicule(*SIGN, "--scheme", "ML-DSA-44") == (0, b"", "")
    assert Path("file.sig").read_bytes() == SIGNATURE
    place(private_file(KEY))
    assert spicule(*SIGN, "--scheme", "ml-dsa-44").status == 0
    result = spicule(*SIGN, "--scheme", "ml-dsa-65")
    assert result.status == 2
    assert "a key for ML-DSA-44" in result.err


def test_no_raw_key_has_the_length_of_another_or_of_a_signature():
    sizes = [(s.public_key_bytes, s.private_key_bytes, s.signature_bytes) for s in SCHEMES.values()]
    assert len({size for three in sizes for size in three}) == 3 * len(SCHEMES)


@pytest.mark.parametrize(
    "other",
    [SEED, PUBLIC, EXPANDED, LEAF, armor("CERTIFICATE", ROOT).encode(), traditional(CURVE_KEY)],
    ids=["seed", "public", "expanded", "der certificate", "certificate", "der of another kind"],
)
def test_a_signature_never_replaces_a_raw_key_or_a_certificate(refusal, other):
    place(private_file(KEY))
    Path("other").write_bytes(other)
    assert "would replace the key" in refusal(*SIGN, "--sig", "other")


INCONSISTENT = {
    "raw bytes that are no key": random.Random(0).randbytes(len(EXPANDED)),
    "another expanded key": both(OTHER_EXPANDED),
    "another K": both(flipped(EXPANDED, 32)),
    "another public key": with_public_key(OTHER_PUBLIC),
    **{
        f"damaged {part}": pkcs8(der(0x04, flipped(EXPANDED, index)))
        for part, index in {"rho": 0, "tr": 64, "s1": 128, "s2": 600, "t0": 2559}.items()
    },
}


@pytest.mark.parametrize("fault", INCONSISTENT)
def test_a_key_whose_parts_disagree_is_refused(spicule, fault):
    place(INCONSISTENT[fault])
    result = spicule(*SIGN)
    assert result.status == 2
    assert result.err.startswith("spicule: key is damaged:")
    assert result.err.endswith("disagree\n")
    assert not Path("file.sig").exists()


UNUSABLE = [
    ("is empty", b""),
    ("is text, but not PEM", b"Dear reader,\n"),
    ("is text, but not PEM", SEED.hex()),
    ("name its --scheme", SEED),
    ("no raw key has its 2561 bytes", EXPANDED + b"\n"),
    ("DER is cut short", private_file(KEY, Encoding.DER)[:-1]),
    ("DER is cut short", private_file(KEY, Encoding.DER) + b"\0"),
    ("public key, where a private key is needed", PUBLIC),
    ("public key, where a private key is needed", LEAF),
    ("public key, where a private key is needed", armor("CERTIFICATE", LEAF)),
    ("cut short", public_file(KEY) + private_file(KEY)[:-30]),
    ("cut short", private_file(KEY)[:-30]),
    ("public key, where a private key is needed", public_file(KEY)),
    ("public key, where a private key is needed", public_file(KEY, Encoding.DER)),
    ("encrypted", private_file(KEY, Encoding.PEM, BestAvailableEncryption(b"password"))),
    ("encrypted", private_file(KEY, Encoding.DER, BestAvailableEncryption(b"password"))),
    ("another algorithm (EC)", private_file(CURVE_KEY)),
    (
        "another algorithm (ED25519)",
        private_file(ed25519.Ed25519PrivateKey.from_private_bytes(SEED)),
    ),
    ("holds EC PRIVATE KEY", traditional(CURVE_KEY, Encoding.PEM)),
    ("another algorithm (EC)", traditional(CURVE_KEY)),
    ("another algorithm (RSA)", traditional(rsa.generate_private_key(65537, 1024))),
    ("seed has 31 bytes", pkcs8(der(0x80, SEED[1:]))),
    ("expanded key has 4032 bytes", pkcs8(der(0x04, bytes(4032)))),
    ("no seed or expanded key", pkcs8(SEED)),
    ("a field that", pkcs8(der(0x30, der(0x04, SEED), der(0x04, EXPANDED), der(0x05)))),
    ("whole byte", pkcs8(der(0x80, SEED), 1, der(0x81, b"\1", PUBLIC))),
    ("2 different private keys", private_file(KEY) + private_file(CURVE_KEY)),
    ("over 1 MiB", private_file(KEY) + b"\n" * 2**20),
]


@pytest.mark.parametrize(("cause", "content"), UNUSABLE, ids=[cause for cause, _ in UNUSABLE])
def test_an_unusable_private_key_gets_one_line_that_says_why(refusal, cause, content):
    place(content)
    assert cause in refusal(*SIGN)


UNUSABLE_PUBLIC = [
    ("private key, where a public key is needed", private_file(KEY)),
    ("private key, where a public key is needed", EXPANDED),
    ("like a seed, where a public key is needed", SEED),
    ("another algorithm (EC)", public_file(CURVE_KEY)),
    ("another algorithm (EC)", ROOT),
    ("no algorithm parameters", key_info(parameters=der(0x05))),
    ("whole byte", key_info(unused_bits=3)),
    ("a field that", key_info(more=der(0x05))),
    # No use, then signing with each of the five uses that encipher or agree on keys.
    ("key usage", armor("CERTIFICATE", certificate("signer", KEY, b"\0"))),
    *(
        ("key usage", certificate("signer", KEY, bytes.fromhex(uses)))
        for uses in ("05a0", "0490", "0388", "0081", "078080")
    ),
    ("DER is cut short", public_file(KEY, Encoding.DER)[: len(PUBLIC)]),
    ("DER is cut short", LEAF[: len(PUBLIC)]),
    ("is text, but not PEM", b"x" * len(PUBLIC)),
    ("certificate in it cannot be read", armor("CERTIFICATE", LEAF[:-1])),
    ("cut short", armor("CERTIFICATE", ROOT) + armor("CERTIFICATE", LEAF)[:-99]),
    ("2 different public keys", public_file(KEY) + public_file(CURVE_KEY)),
    (
        "2 different public keys",
        armor("CERTIFICATE", LEAF) + armor("CERTIFICATE", certificate("other", CURVE_KEY)),
    ),
]


@pytest.mark.parametrize(
    ("cause", "content"), UNUSABLE_PUBLIC, ids=[cause for cause, _ in UNUSABLE_PUBLIC]
)
def test_an_unusable_public_key_gets_one_line_that_says_why(refusal, cause, content):
    place(content)
    assert cause in refusal("verify", "--pub", "key", "file")


def test_damage_never_crashes_the_reader_or_shows_the_key(tmp_path):
    rng, path, refused = random.Random(9881), tmp_path / "key", 0
    for _ in range(1000):
        content = bytearray(rng.choice([FORMS["der"], private_file(KEY), both(EXPANDED), LEAF]))
        at = rng.randrange(min(len(content), 100))
        content[at : at + rng.randrange(3)] = rng.randbytes(rng.randrange(3))
        path.write_bytes(content)
        try:
            read_private(str(path))
        except InputError as error:
            refused += 1
            line = str(error)
            assert line.isprintable()
            assert SEED[4:12].hex() not in line.lower()
            assert SEED[4:12].decode() not in line
    assert refused > 500
