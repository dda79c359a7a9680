"""The rule cards of Dark Trails, and what each comes to for one character."""
