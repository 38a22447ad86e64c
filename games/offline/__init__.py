"""Games played with no link: their page, the boards for them, and judging them afterwards."""
