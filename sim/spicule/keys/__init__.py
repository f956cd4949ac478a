"""Key files: PEM, DER, raw bytes and certificates."""
