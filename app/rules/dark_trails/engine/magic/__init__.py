"""What casting does to the caster and to those it lands on."""
