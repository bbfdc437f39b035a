"""Baseball and mathematics: NumPy and numba only, with no disk, network or screen."""
