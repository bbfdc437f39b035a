"""The tabs: each is a module or package here that exports its `Tab` subclass as `TAB`."""
