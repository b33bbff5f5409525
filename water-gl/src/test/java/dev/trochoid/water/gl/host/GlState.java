package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Snapshots of all GL state. No list says what that is: the driver is asked for every number that could be a name. */
final class GlState {
    private static final int GL_GPU_MEMORY_INFO_FIRST = 0x9047;
    private static final int GL_GPU_MEMORY_INFO_LAST = 0x904B;
    private static final Set<Integer> CHANGE_BY_THEMSELVES = Set.of(
            GL_TIMESTAMP,
            GL_DEBUG_LOGGED_MESSAGES,
            GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH,
            0x8166, // HP_occlusion_test's result, which every occlusion query sets and reading clears
            0x87FB,
            0x87FC,
            0x87FD,
            0x8FBB);
    private static final int INDICES = 128;
    private static final int ATTRIBUTES = 16;
    private static final int[] PER_TEXTURE_UNIT = {
        GL_TEXTURE_BINDING_2D,
        GL_TEXTURE_BINDING_2D_ARRAY,
        GL_TEXTURE_BINDING_3D,
        GL_TEXTURE_BINDING_CUBE_MAP,
        GL_SAMPLER_BINDING
    };
    private static final int[] PER_ATTRIBUTE = {
        GL_VERTEX_ATTRIB_ARRAY_ENABLED,
        GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING,
        GL_VERTEX_ATTRIB_ARRAY_SIZE,
        GL_VERTEX_ATTRIB_ARRAY_DIVISOR
    };

    private final HostGl gl;
    private final int[] plain;
    private final int[] indexed;
    private final float[] floats = new float[512];
    private final long[] longs = new long[512];

    GlState(Host host) {
        gl = host.gl;
        host.assertQuiet();
        gl.glDisable(GL_DEBUG_OUTPUT);
        plain = names().filter(this::readPlain).toArray();
        indexed = names().filter(name -> readIndexed(name, 0)).toArray();
        gl.glEnable(GL_DEBUG_OUTPUT);
        assertTrue(plain.length > 200 && indexed.length > 20, "the driver names its state");
    }

    /** Stops short of the UUIDs of the device and the driver: asking for them crashes llvmpipe 22. */
    private static IntStream names() {
        return IntStream.concat(IntStream.range(0, 0x4100), IntStream.range(0x8000, 0x9590))
                .filter(name -> name < GL_GPU_MEMORY_INFO_FIRST || name > GL_GPU_MEMORY_INFO_LAST)
                .filter(name -> !CHANGE_BY_THEMSELVES.contains(name));
    }

    private boolean readPlain(int name) {
        Arrays.fill(floats, 0, 16, 0);
        gl.glGetFloatv(name, floats);
        return gl.glGetError() == GL_NO_ERROR;
    }

    private boolean readIndexed(int name, int index) {
        Arrays.fill(longs, 0, 4, 0);
        gl.glGetInteger64i_v(name, index, longs);
        return gl.glGetError() == GL_NO_ERROR;
    }

    /** Runs the action, and fails if any state differs afterwards. */
    void assertKeptBy(Runnable action) {
        Map<String, String> before = snapshot();
        action.run();
        Map<String, String> after = snapshot();
        after.entrySet().removeIf(entry -> before.remove(entry.getKey(), entry.getValue()));
        assertEquals(before, after);
    }

    private Map<String, String> snapshot() {
        assertEquals(GL_NO_ERROR, gl.glGetError());
        gl.glDisable(GL_DEBUG_OUTPUT);
        Map<String, String> state = new TreeMap<>();
        for (int name : plain) {
            readPlain(name);
            state.put(key(name), Arrays.toString(Arrays.copyOf(floats, 16)));
        }
        for (int name : indexed) {
            for (int i = 0; i < INDICES && readIndexed(name, i); i++) {
                state.put(key(name) + " at " + i, Arrays.toString(Arrays.copyOf(longs, 4)));
            }
        }
        int active = gl.glGetInteger(GL_ACTIVE_TEXTURE);
        for (int unit = gl.glGetInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS) - 1; unit >= 0; unit--) {
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            for (int name : PER_TEXTURE_UNIT) {
                state.put(key(name) + " on unit " + unit, Integer.toString(gl.glGetInteger(name)));
            }
        }
        gl.glActiveTexture(active);
        for (int i = 0; i < ATTRIBUTES; i++) {
            for (int name : PER_ATTRIBUTE) {
                int[] value = new int[4];
                gl.glGetVertexAttribiv(i, name, value);
                state.put(key(name) + " of attribute " + i, Integer.toString(value[0]));
            }
        }
        gl.glGetError();
        gl.glEnable(GL_DEBUG_OUTPUT);
        return state;
    }

    private static String key(int name) {
        return "0x" + Integer.toHexString(name);
    }
}
