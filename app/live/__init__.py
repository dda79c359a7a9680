"""Who is connected, what each audience may see, and pushing changes to their screens."""
