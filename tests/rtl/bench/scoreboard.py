"""What the block should hold after the commands so far, and which kinds of command were tried."""

from collections import Counter


class Scoreboard:
    def __init__(self, tb):
        self.tb = tb
        self.clear()

    def clear(self):
        self.live = False
        self.seeds = {}  # By register.
        self.slots = {}  # The sample, seed and nonce of each slot that is valid or will be.
        self.tails = {}  # The other two slots of a Gaussian polynomial, each with its first.

    def forget(self, slots):
        """A finished Gaussian polynomial keeps the slots that it does not lose, but is no longer
        compared."""
        for slot in slots:
            first = self.tails.pop(slot, None)
            if first in self.slots:
                del self.slots[first]
                self.tails[first] = None
            self.slots.pop(slot, None)
            self.tails = {s: None if of == slot else of for s, of in self.tails.items()}

    async def check(self, cause="none"):
        """Once the queue is empty."""
        tb = self.tb
        if cause == "none":
            await tb.ready()
        status = await tb.status()
        found = status.cause, status.fault, status.live, status.loaded, status.challenging
        assert found == (cause, cause != "none", self.live, bool(self.seeds), 0)
        if tb.config.offload == 3:
            assert await tb.read("VALID") == sum(1 << slot for slot in self.slots | self.tails)
        if self.slots:
            slot = tb.random.choice(sorted(self.slots))
            await tb.check_slot(slot, *self.slots[slot])


class FunctionalCoverage:
    """A bin is a command, its mode, and how it ends."""

    def __init__(self, bins):
        self.hits = Counter(dict.fromkeys(bins, 0))

    def hit(self, *bin_):
        assert bin_ in self.hits
        self.hits[bin_] += 1

    def empty(self):
        return [bin_ for bin_, count in self.hits.items() if not count]
