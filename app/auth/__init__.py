"""Who is who: the host key, invites, tokens and links."""
