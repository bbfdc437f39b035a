"""Rich's console for standard output."""

from rich.console import Console


class OutputConsole(Console):
    def on_broken_pipe(self) -> None:
        """Let `main` end quietly, where Rich would exit with 1."""
        raise BrokenPipeError
