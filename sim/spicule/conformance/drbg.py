"""The generator behind NIST's known answers for post-quantum signatures."""

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

KEY_BYTES, BLOCK_BYTES = 32, 16
SEED_BYTES = KEY_BYTES + BLOCK_BYTES


class Drbg:
    """CTR_DRBG of SP 800-90A with AES-256, and with no derivation function or reseeding."""

    def __init__(self, seed: bytes) -> None:
        if len(seed) != SEED_BYTES:
            raise ValueError(f"the seed has {len(seed)} bytes, not {SEED_BYTES}")
        self._key, self._counter = bytes(KEY_BYTES), 0
        self._update(seed)

    def draw(self, size: int) -> bytes:
        output = self._encrypt(bytes(size))
        self._update(bytes(SEED_BYTES))
        return output

    def _update(self, provided: bytes) -> None:
        state = self._encrypt(provided)
        self._key, self._counter = state[:KEY_BYTES], int.from_bytes(state[KEY_BYTES:])

    def _encrypt(self, data: bytes) -> bytes:
        first = ((self._counter + 1) % 256**BLOCK_BYTES).to_bytes(BLOCK_BYTES)
        self._counter += -(-len(data) // BLOCK_BYTES)
        return Cipher(algorithms.AES(self._key), modes.CTR(first)).encryptor().update(data)
