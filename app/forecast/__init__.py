"""Forecasts of a fight, played out in processes of their own."""
