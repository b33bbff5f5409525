package dev.trochoid.water.gl.shader;

/** The versions of GLSL that the sources are written for. */
public enum Dialect {
    /** OpenGL 3.3 core. */
    GL_330("330 core", false, false),
    /** OpenGL ES 3.0. */
    GLES_300("300 es", true, false),
    /** OpenGL 4.3 core, which has compute shaders. */
    GL_430("430 core", false, true),
    /** OpenGL ES 3.1, which has compute shaders. */
    GLES_310("310 es", true, true);

    private static final String ES_ATOMICS = """
            #ifdef GL_OES_shader_image_atomic
            #extension GL_OES_shader_image_atomic : enable
            #endif
            """;
    private static final String ES_PRECISION = """
            precision highp float;
            precision highp int;
            precision highp sampler2D;
            precision highp sampler2DArray;
            precision highp sampler3D;
            precision highp samplerCube;
            """;
    private static final String ES_IMAGE_PRECISION = """
            precision highp image2D;
            precision highp image2DArray;
            """;

    private final String version;
    private final boolean es;
    private final boolean compute;

    Dialect(String version, boolean es, boolean compute) {
        this.version = version;
        this.es = es;
        this.compute = compute;
    }

    /** The {@code #version} line and, for ES, the precisions that the sources need. */
    public String header() {
        return "#version " + version + "\n" + (es && compute ? ES_ATOMICS : "") + (es ? ES_PRECISION : "")
                + (es && compute ? ES_IMAGE_PRECISION : "");
    }
}
