"""Trailhand, a table companion for the Dark Trails RPG."""

import gc

# Loading makes many objects and next to no garbage, so no collection falls within it.
gc.set_threshold(500_000, 20, 100)
