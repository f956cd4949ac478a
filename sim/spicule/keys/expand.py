"""Has the firmware turn a key file's parts into a key pair, and check them against each other."""

from spicule.device.client import Device, FirmwareError, KeyPair
from spicule.device.protocol import Status
from spicule.keys.key import KeyProblem, PrivateKey


def expand(device: Device, key: PrivateKey) -> KeyPair:
    if key.seed is not None:
        pair = device.keygen(key.scheme, key.seed)
        if key.expanded not in (None, pair.private):
            raise KeyProblem("is damaged: its seed and its expanded key disagree")
    else:
        assert key.expanded is not None
        try:
            pair = KeyPair(device.public_key(key.scheme, key.expanded), key.expanded)
        except FirmwareError as error:
            if error.status == Status.ERROR_KEY:
                raise KeyProblem("is damaged: the parts of its expanded key disagree") from None
            raise
    if key.public not in (None, pair.public):
        raise KeyProblem("is damaged: its private key and its public key disagree")
    return pair
