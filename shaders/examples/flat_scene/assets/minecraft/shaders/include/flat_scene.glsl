#version 330

// The view is locked to these angles, as F3 shows them.
const float LOCKED_YAW = 135.0;
const float LOCKED_PITCH = 30.0;

// How many blocks ahead the subject is. Things at this depth are as large as they would be in perspective.
const float TARGET_DEPTH = 32.0;

// Fog thickens between these depths.
const float FOG_FROM = 48.0;
const float FOG_TO = 96.0;
