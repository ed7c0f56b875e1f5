# A little of everything that the mesher handles.
fill -6 -1 -5 6 -1 6 stone
fill -6 0 -5 6 0 6 grass_block
fill -6 1 6 6 4 6 stone_bricks
fill -2 2 6 2 3 6 glass
fill -6 4 4 -2 4 5 oak_slab
setblock -4 3 4 lantern[hanging=true]
fill -6 1 4 -6 3 4 oak_log
fill 1 0 -2 4 0 1 water
setblock 4 0 -2 oak_stairs[facing=east,waterlogged=true]
setblock 2 1 0 lily_pad
setblock 5 2 4 water
setblock 5 1 4 cobblestone
setblock 5 2 3 water[level=2]
setblock 5 1 3 water[level=8]
setblock 4 1 3 water[level=4]
setblock 3 1 3 water[level=6]
setblock -4 0 -3 lava
setblock -1 1 3 brick_stairs[facing=south]
setblock 0 1 3 brick_stairs[facing=south,shape=outer_right]
setblock -2 1 3 brick_stairs[facing=west,half=top]
fill -5 1 0 -3 1 0 oak_fence[east=true,west=true]
fill -1 1 -3 0 1 -2 short_grass
setblock -2 1 -1 poppy
setblock -1 1 0 red_stained_glass
setblock -1 1 1 blue_stained_glass
fill -6 1 1 -5 2 2 oak_leaves
setblock 1 1 4 torch
