"""Prep's forms, which are derived from the models of the things that they edit."""
