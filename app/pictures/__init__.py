"""Uploaded pictures, and the map tiles that are cut from them."""
