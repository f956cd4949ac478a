"""ML-DSA keys to and from DER: RFC 9881, inside RFC 5958's and RFC 5280's containers."""

from typing import Any

from asn1crypto import core, keys  # type: ignore[import-untyped]

from spicule.algorithms import SCHEMES, Scheme
from spicule.keys.key import Key, KeyProblem, PrivateKey, PublicKey


def _type(name: str, kind: type, **members: list[tuple[Any, ...]]) -> Any:
    return type(name, (kind,), members)


def _sequence(name: str, *fields: tuple[Any, ...]) -> Any:
    return _type(name, core.Sequence, _fields=list(fields))


Algorithm = _sequence(
    "AlgorithmIdentifier",
    ("oid", core.ObjectIdentifier),
    ("parameters", core.Any, {"optional": True}),
)
PublicKeyInfo = _sequence(
    "SubjectPublicKeyInfo", ("algorithm", Algorithm), ("key", core.OctetBitString)
)
PrivateKeyInfo = _sequence(
    "OneAsymmetricKey",
    ("version", core.Integer),
    ("algorithm", Algorithm),
    ("key", core.OctetString),
    ("attributes", keys.Attributes, {"implicit": 0, "optional": True}),
    ("public", core.OctetBitString, {"implicit": 1, "optional": True}),
)
EncryptedKeyInfo = _sequence(
    "EncryptedPrivateKeyInfo", ("algorithm", Algorithm), ("data", core.OctetString)
)
PrivateKeyForm = _type(
    "MLDSAPrivateKey",
    core.Choice,
    _alternatives=[
        ("seed", core.OctetString, {"implicit": 0}),
        ("expanded", core.OctetString),
        ("both", _sequence("Both", ("seed", core.OctetString), ("expanded", core.OctetString))),
    ],
)

# Older forms with no OID, which OpenSSL 3 writes for `-outform DER`.
_BARE_KEYS = {keys.RSAPrivateKey: "RSA", keys.ECPrivateKey: "EC", keys.DSAPrivateKey: "DSA"}

ENCRYPTED = "holds an encrypted key; decrypt it first, as with `openssl pkey -in KEY -out PLAIN`"


def encode_public(key: PublicKey) -> bytes:
    return bytes(PublicKeyInfo({"algorithm": {"oid": key.scheme.oid}, "key": key.raw}).dump())


def encode_seed(scheme: Scheme, seed: bytes) -> bytes:
    form = PrivateKeyForm(name="seed", value=seed).dump()
    info = PrivateKeyInfo({"version": 0, "algorithm": {"oid": scheme.oid}, "key": form})
    return bytes(info.dump())


def decode(der: bytes) -> Key:
    if info := _parse(PublicKeyInfo, der):
        return PublicKey(_scheme(info["algorithm"]), _public_bytes(_unextended(info)["key"]))
    if info := _parse(PrivateKeyInfo, der):
        return _private_key(info)
    if _parse(EncryptedKeyInfo, der):
        raise KeyProblem(ENCRYPTED)
    for structure, name in _BARE_KEYS.items():
        if _parse(structure, der):
            raise _other_algorithm(name)
    raise KeyProblem("is damaged, or is no key: its DER is cut short or has another structure")


def is_key(der: bytes) -> bool:
    """Whether it is in a key's container, even if encrypted, of another algorithm or damaged."""
    # A container that is cut short may have just the length of some raw key.
    oids = (core.ObjectIdentifier(scheme.oid).dump() for scheme in SCHEMES.values() if scheme.oid)
    return any(oid in der for oid in oids) or any(
        _parse(kind, der) for kind in (PublicKeyInfo, PrivateKeyInfo, EncryptedKeyInfo, *_BARE_KEYS)
    )


def _parse(structure: Any, der: bytes) -> Any:
    """The value, or None if `der` is not that structure."""
    try:
        value = structure.load(der, strict=True)
        _ = value.native  # Its parts are parsed only on demand.
        return value
    except Exception:  # asn1crypto raises many kinds, and their messages may quote the key.
        return None


def _unextended(pair: Any) -> Any:
    if len(pair) > 2:
        raise KeyProblem("is damaged: its DER has a field that RFC 9881 does not")
    return pair


def _scheme(algorithm: Any) -> Scheme:
    oid = algorithm["oid"].native
    for scheme in SCHEMES.values():
        if scheme.oid == oid:
            if not isinstance(algorithm["parameters"], core.Void):  # Section 2: not even NULL.
                raise KeyProblem("is damaged: an ML-DSA key has no algorithm parameters")
            return scheme
    raise _other_algorithm(keys.PublicKeyAlgorithmId(oid or "0.0").native.upper())


def _other_algorithm(name: str) -> KeyProblem:
    return KeyProblem(f"holds a key of another algorithm ({name})")


def _public_bytes(bits: Any) -> bytes:
    if bits.unused_bits:
        raise KeyProblem("is damaged: its public key does not end on a whole byte")
    return bytes(bits.native)


def _private_key(info: Any) -> PrivateKey:
    scheme = _scheme(info["algorithm"])
    form = _parse(PrivateKeyForm, info["key"].native)
    if form is None or info["version"].native not in (0, 1):
        raise KeyProblem("is damaged: it holds no seed or expanded key as RFC 9881 sets them out")
    parts = _unextended(form.native) if form.name == "both" else {form.name: form.native}
    public = None if isinstance(info["public"], core.Void) else _public_bytes(info["public"])
    return PrivateKey(scheme, parts.get("seed"), parts.get("expanded"), public)
