"""What BRP stores, and its tables as they are loaded."""
