"""The judge's tools: foes, calls, scenes, hazards, clocks and packs."""
