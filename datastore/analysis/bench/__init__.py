"""Speed and memory, measured on the same functions that the app calls."""
