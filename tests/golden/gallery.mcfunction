fill -1 -1 -1 8 -1 4 stone_bricks
fill -1 0 -1 8 3 -1 bricks
setblock 0 0 3 chest[facing=south,type=right]
setblock 1 0 3 chest[facing=south,type=left]
setblock 3 0 3 birch_sign[rotation=0]{front_text:{color:blue,messages:["","core","shot",""]}}
setblock 4 0 3 player_head[rotation=7]
setblock 0 2 0 white_wall_banner[facing=south]{patterns:[{pattern:circle,color:red},{pattern:stripe_top,color:blue}]}
summon item_frame 1 2 0 {Facing:3b,Item:{id:apple}}
summon painting 2 2 0
summon armor_stand 4 0 1 {ShowArms:1b,equipment:{chest:{id:leather_chestplate,components:{dyed_color:0x3060E0}},head:{id:glass}}}
summon mannequin 6 0 1 {Rotation:[20f,0f],equipment:{mainhand:{id:diamond_sword},feet:{id:leather_boots}}}
summon text_display 5 2.6 0.5 {text:["A ",{text:"gallery",color:gold,underlined:true}],shadow:1b,transformation:{scale:[3,3,3]}}
summon block_display 5.2 0.0 3.0 {block_state:{Name:oak_stairs},transformation:{scale:[0.6,0.6,0.6]}}
particle flame 2 1 2 0.2 0.2 0.2 0 6
