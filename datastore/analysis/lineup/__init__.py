"""One lineup against one plan of pitching, for 27 outs."""
