"""Languages, and how numbers, dates and text are written in them."""
