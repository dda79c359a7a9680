"""What a Dark Trails campaign stores."""
