"""The files that users bring: unpacked, told apart, and read into seasons."""
