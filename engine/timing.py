"""The engine's clocks: samples, hops (one row of features) and frames (one row of posteriors)."""

RATE = 16_000
HOP = 160
FRAME = 2 * HOP
HOPS_PER_FRAME = FRAME // HOP
FRAME_SECONDS = FRAME / RATE
