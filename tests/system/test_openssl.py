"""Keys, certificates and signatures go both ways with OpenSSL 4."""

from pathlib import Path

import pytest

from spicule import tools

SIGN = "pkeyutl -sign -rawin -in file -inkey key -pkeyopt context-string:boot"
VERIFY = "pkeyutl -verify -rawin -in file -pubin -inkey pub -pkeyopt context-string:boot"


@pytest.fixture
def openssl(tmp_path):
    tool = tools.require("openssl")
    (tmp_path / "file").write_bytes(bytes(range(256)) * 200)
    return lambda line: tool.run(*line.split(), cwd=tmp_path)


@pytest.mark.parametrize("scheme", ["ML-DSA-44", "ML-DSA-65", "ML-DSA-87"])
def test_openssl_uses_our_keys_and_signatures(spicule, openssl, scheme):
    assert spicule("keygen", "--scheme", scheme, "--key", "key", "--pub", "pub").status == 0
    openssl("pkey -in key -pubout -out derived")
    assert Path("derived").read_bytes() == Path("pub").read_bytes()

    assert spicule("sign", "--key", "key", "--context", "boot", "file").status == 0
    assert "Verified Successfully" in openssl(f"{VERIFY} -sigfile file.sig")
    openssl(f"{SIGN} -out file.sig")
    assert spicule("verify", "--pub", "pub", "--context", "boot", "file").lines == ["valid"]


@pytest.mark.parametrize(
    ("scheme", "form", "options"),
    [
        ("ML-DSA-44", "seed-priv", "-text"),
        ("ML-DSA-65", "priv-only", "-outform DER"),
        ("ML-DSA-87", "seed-only", "-outform PEM"),
        ("ML-DSA-87", "priv-only", "-outform PEM"),
    ],
)
def test_we_use_openssls_keys(spicule, openssl, scheme, form, options):
    openssl(f"genpkey -algorithm {scheme} -out made")
    openssl(f"pkey -in made -provparam ml-dsa.output_formats={form} {options} -out key")
    openssl(f"pkey -in made -pubout {options.replace('-text', '-text_pub')} -out pub")

    assert spicule("sign", "--key", "key", "--context", "boot", "--deterministic", "file")[0] == 0
    openssl(f"{SIGN} -pkeyopt deterministic:1 -out theirs")
    assert Path("file.sig").read_bytes() == Path("theirs").read_bytes()
    assert spicule("verify", "--pub", "pub", "--context", "boot", "file").lines == ["valid"]


@pytest.mark.parametrize(
    ("scheme", "options"), [("ML-DSA-44", "-text"), ("ML-DSA-65", "-outform DER")]
)
def test_we_use_openssls_certificates_of_our_keys(spicule, openssl, scheme, options):
    assert spicule("keygen", "--scheme", scheme, "--key", "key", "--pub", "pub").status == 0
    openssl("genpkey -algorithm ML-DSA-87 -out root.key")
    openssl("x509 -new -key root.key -subj /CN=root -out root.crt")
    issue = "x509 -new -force_pubkey pub -subj /CN=signer -CA root.crt -CAkey root.key"
    openssl(f"{issue} -out signer.crt")
    openssl(f"x509 -in signer.crt {options} -out saved")
    Path("chain").write_bytes(Path("signer.crt").read_bytes() + Path("root.crt").read_bytes())

    openssl(f"{SIGN} -out file.sig")
    for name, verdict in (("saved", "valid"), ("chain", "valid"), ("root.crt", "invalid")):
        assert (
            spicule("verify", "--pub", name, "--context", "boot", "file")
            .lines[0]
            .startswith(verdict)
        )


@pytest.mark.parametrize(
    ("making", "cause"),
    [
        ("genpkey -algorithm ML-DSA-44 -aes256 -pass pass:word", "encrypted"),
        ("genpkey -algorithm ML-KEM-768", "another algorithm"),
        ("genpkey -algorithm SLH-DSA-SHAKE-128f -outform DER", "another algorithm"),
        ("genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1024 -outform DER", "(RSA)"),
        ("genpkey -algorithm EC -pkeyopt group:P-256 -outform DER", "(EC)"),
    ],
)
def test_openssls_other_keys_are_named_for_what_they_are(refusal, openssl, making, cause):
    openssl(f"{making} -out key")
    assert cause in refusal("sign", "--key", "key", "file")
