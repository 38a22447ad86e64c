"""What makes the site its owner's: a tagline, a logo, a colour, links and a few files."""
