% call m.include_file()
mat2 mat2_rotate_z(float angle) {
    vec2 turn = vec2(cos(angle), sin(angle));
    return mat2(turn.x, -turn.y, turn.y, turn.x);
}
% endcall
