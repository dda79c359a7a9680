"""A whole adventure, from text or Markdown. `reader.py` lists the steps."""
