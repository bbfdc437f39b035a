"""The questions that the app and the command line both ask of a Scenario."""
