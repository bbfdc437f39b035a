"""The one rulebook: a game is an explicit state, advanced one play at a time.

`setup` holds what never changes in a game and `state` what does. `turn` puts the compiled steps
in order. `live.Game` plays one game from Python, and `bulk` plays many.
"""
