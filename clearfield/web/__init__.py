"""What any request or answer needs: limits, refusals, error pages and headers."""
