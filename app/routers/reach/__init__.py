"""Visitors through the tunnel, the host’s invitations, and players who come back."""
