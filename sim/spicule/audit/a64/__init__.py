"""Turns AArch64 instructions into steps."""
