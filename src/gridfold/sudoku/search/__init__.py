"""Finding and counting solutions."""
