"""One lineup batting until it makes 27 outs, solved exactly or simulated.

Both take `chances[stint, slot, outcome]`, a stint being one pitcher's share of the game, and
`changes`, the out counts at which each stint gives way to the next. A pitcher finishes the batter
he began with, so a runner thrown out in the middle of a plate appearance does not end his stint.
"""
