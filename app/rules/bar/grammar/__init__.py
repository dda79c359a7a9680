"""The kinds of clause. Each reader gives a step, or None if the clause is of another kind."""
