"""The one game log that every source fills and every table is built from."""
