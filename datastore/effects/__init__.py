"""What can be switched on and off in a game. Each effect is one module, listed in `catalogue`."""
