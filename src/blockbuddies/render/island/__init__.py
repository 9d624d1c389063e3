"""The one scene that draws whatever happens on the island's plate."""
