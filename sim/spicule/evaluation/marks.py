"""What stands near the start of each file of a report, and tells it from a user's own."""

MARKS = {
    ".html": b'<meta name="generator" content="spicule evaluate">',
    ".json": b'"generator": "spicule evaluate"',
    ".csv": b"scheme,core,offload,keccak,slots,dma,gaussian,memory,bus,",
    ".svg": b'class="spicule"',
}
