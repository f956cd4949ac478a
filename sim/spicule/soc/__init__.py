"""The soft-core SoC, made with LiteX: its gateware, its boards and its simulation."""
