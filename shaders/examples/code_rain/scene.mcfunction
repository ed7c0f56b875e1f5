# A wall and an arch of green concrete on a stone floor.
fill -7 0 -4 7 0 6 stone_bricks
fill -6 1 -3 6 6 -3 green_concrete
fill 2 1 1 6 5 1 green_concrete
fill 3 1 1 5 4 1 air
fill -5 1 2 -4 2 3 green_concrete
setblock -1 1 2 lantern
