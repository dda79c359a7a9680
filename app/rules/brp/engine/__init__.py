"""The rules that commands share: rolls, harm and Stress."""
