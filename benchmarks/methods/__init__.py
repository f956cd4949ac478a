"""Each method measures one build or one design, and returns rows of named figures."""
