uniform mat4 g_WorldViewProjectionMatrix;
uniform mat4 g_WorldMatrix;
uniform vec3 g_CameraPosition;

in vec3 inPosition;
in vec3 inNormal;
in vec4 inColor;
out vec3 fromCamera;
out vec3 normal;
out vec3 tint;

void main() {
    fromCamera = (g_WorldMatrix * vec4(inPosition, 1.0)).xyz - g_CameraPosition;
    normal = mat3(g_WorldMatrix) * inNormal;
    tint = inColor.rgb;
    gl_Position = g_WorldViewProjectionMatrix * vec4(inPosition, 1.0);
}
