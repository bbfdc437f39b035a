"""Questions as people put them, in names and keywords. The command line and Python share them."""
