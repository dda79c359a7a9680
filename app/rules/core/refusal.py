"""The ways to say no. The message is a sentence for the person who asked."""


class Refusal(Exception):
    """The thing asked for is impossible. Nothing has changed."""


class Forbidden(Refusal):
    """Somebody else could do this, but not the one who asked."""


class OverBudget(Refusal):
    """It would take more work than one command may do."""


class Missing(Refusal):
    """No such thing, or none that the asker may know of."""
