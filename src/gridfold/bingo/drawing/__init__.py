"""Cards to print, and charts of the odds."""
