package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.gl.shader.Dialect;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the context can do, probed once. */
public final class Capabilities {
    private static final Pattern VERSION = Pattern.compile("(\\d+)\\.(\\d+)");
    private static final int NEVER = 99;

    final boolean es;
    final boolean software;
    final boolean compatibility;
    final int maxDrawBuffers;
    final int maxTextureSize;
    final int anisotropy;
    final boolean clipControl;
    final boolean depthClamp;
    final boolean viewportArray;
    final boolean indexedMasks;
    final boolean indexedBlending;
    final boolean srgbSwitch;
    final boolean queryBuffers;
    final boolean conservativeQueries;
    final boolean pausableFeedback;

    private final int version;
    private final boolean timers;
    private final Set<String> extensions = new HashSet<>();

    Capabilities(Gl gl) {
        software = String.valueOf(gl.getString(GL_RENDERER)).contains("llvmpipe");
        String text = String.valueOf(gl.getString(GL_VERSION));
        Matcher numbers = VERSION.matcher(text);
        es = text.startsWith("OpenGL ES");
        version = numbers.find() ? 10 * Integer.parseInt(numbers.group(1)) + Integer.parseInt(numbers.group(2)) : 0;
        if (!since(33, 30)) {
            throw new IllegalStateException("The context is version \"" + text + "\" but the water needs OpenGL 3.3 or"
                    + " OpenGL ES 3.0: ask for a 3.3 core profile when you create the window");
        }
        for (int i = integer(gl, GL_NUM_EXTENSIONS) - 1; i >= 0; i--) {
            extensions.add(String.valueOf(gl.getStringi(GL_EXTENSIONS, i)));
        }
        compatibility = !es && (integer(gl, GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0;
        maxDrawBuffers = integer(gl, GL_MAX_DRAW_BUFFERS);
        maxTextureSize = integer(gl, GL_MAX_TEXTURE_SIZE);
        anisotropy = since(46, NEVER) || has("EXT_texture_filter_anisotropic")
                ? integer(gl, GL_MAX_TEXTURE_MAX_ANISOTROPY)
                : 1;
        clipControl = since(45, NEVER) || has("ARB_clip_control") || has("EXT_clip_control");
        depthClamp = !es || has("EXT_depth_clamp");
        viewportArray = since(41, NEVER) || has("ARB_viewport_array") || has("OES_viewport_array");
        indexedMasks = since(33, 32);
        indexedBlending = since(40, 32);
        srgbSwitch = !es || has("EXT_sRGB_write_control");
        timers = !es || has("EXT_disjoint_timer_query");
        queryBuffers = since(44, NEVER) || has("ARB_query_buffer_object");
        conservativeQueries = since(43, 30) || has("ARB_ES3_compatibility");
        pausableFeedback = since(40, 30) || has("ARB_transform_feedback2");
    }

    private static int integer(Gl gl, int name) {
        int[] value = new int[1];
        gl.getIntegerv(name, value);
        return value[0];
    }

    /** Whether the version, as 10 × major + minor, is at least the one given for this kind of context. */
    boolean since(int desktopVersion, int esVersion) {
        return version >= (es ? esVersion : desktopVersion);
    }

    boolean has(String extension) {
        return extensions.contains("GL_" + extension);
    }

    /** Whether there are compute shaders. */
    public boolean compute() {
        return since(43, 31);
    }

    void requireFloatTargets() {
        if (!since(33, 32) && !has("EXT_color_buffer_float")) {
            throw new IllegalStateException(
                    "The context cannot draw into float textures: use a driver with OpenGL ES"
                            + " 3.2 or GL_EXT_color_buffer_float, or WaterMaterial.stylized() with no FFT sea and no renderSky");
        }
    }

    /** Whether 32-bit float textures can be filtered. Where not, they are read from the nearest texel. */
    public boolean filtersFloat32() {
        return !es || has("OES_texture_float_linear");
    }

    /** Whether the GPU's clock can be read. */
    public boolean timers() {
        return timers;
    }

    /** The GLSL for compute programs, or for the others. */
    public Dialect dialect(boolean forCompute) {
        if (es) {
            return forCompute ? Dialect.GLES_310 : Dialect.GLES_300;
        }
        return forCompute ? Dialect.GL_430 : Dialect.GL_330;
    }
}
