// The square on which rays are cast: its centre's x and z from the camera, its side in metres, and its side in cells.
uniform vec4 waterCastWindow;
