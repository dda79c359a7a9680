"""What is changed by hand, with no roll."""
