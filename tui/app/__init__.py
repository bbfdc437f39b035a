"""The app itself: its frame, its list of tabs, and the keys that work on every tab."""
