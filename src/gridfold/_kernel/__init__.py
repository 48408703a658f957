"""The compiled hot loops. Each game reaches them through its own `kernel` module."""
