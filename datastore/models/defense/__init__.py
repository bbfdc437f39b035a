"""What fielders do to balls in play and to errors."""
