"""The offload report: a sweep of systems, the answer that follows from it, and the page."""
