from typing import Literal

from tui.cli.dispatch import parser
from tui.cli.output import TABLES, Output


def command(shell: Literal["bash", "zsh", "fish"], /, *, output: Output = TABLES) -> None:
    """Print the script with which a shell completes commands and options.

    Save it where the shell looks for such scripts:

    - bash: `~/.local/share/bash-completion/completions/benchcoach`
    - zsh: `_benchcoach`, in a folder of `$fpath`
    - fish: `~/.config/fish/completions/benchcoach.fish`
    """
    script = parser().generate_completion(shell=shell)
    output.show_text(script.expandtabs(4), {"shell": shell, "script": script}, name="completion")
