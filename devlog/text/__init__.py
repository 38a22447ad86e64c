"""The parts of the Markdown that articles are written in. `devlog.markup` joins them."""
