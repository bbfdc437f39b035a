"""Results as tables and text, for the app, the command line and exports."""
