"""One board that the people in a room clear together."""
