"""The rules that commands share: harm, conditions, checks and turns."""
