package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46.*;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The GL state that names objects or steers the transfer of pixels. */
final class Bindings {
    /** Every context has this many texture units for a fragment shader. */
    static final int TEXTURE_UNITS = 16;

    static final int UNIFORM_BLOCKS = 24;
    static final int IMAGE_UNITS = 4;

    private static final int[] SCALES = {GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE, GL_ALPHA_SCALE};
    private static final int[] BIASES = {GL_RED_BIAS, GL_GREEN_BIAS, GL_BLUE_BIAS, GL_ALPHA_BIAS, GL_MAP_COLOR};

    final Setting program;
    final Setting vertexArray;
    final Setting arrayBuffer;
    final Setting uniformBuffer;
    final Setting queryBuffer;
    final Setting drawFramebuffer;
    final Setting readFramebuffer;
    final Setting[] samplers;
    final Setting[] blocks;
    final Setting[] images;

    private final Gl gl;
    private final Settings settings;
    private final Setting activeTexture;
    private final Map<TextureSpec.Shape, Setting[]> textures = new EnumMap<>(TextureSpec.Shape.class);
    private final Transfers unpack;
    private final Transfers pack;
    private final Setting[] scales;
    private final Setting[] biases;
    private final float[] real = new float[1];
    private final long[] wide = new long[1];

    Bindings(Gl gl, Capabilities capabilities, Settings settings) {
        this.gl = gl;
        this.settings = settings;
        program = settings.of(this::readProgram, values -> gl.useProgram((int) values[0]));
        vertexArray = settings.number(GL_VERTEX_ARRAY_BINDING, gl::bindVertexArray);
        arrayBuffer = buffer(GL_ARRAY_BUFFER_BINDING, GL_ARRAY_BUFFER);
        uniformBuffer = buffer(GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER);
        queryBuffer = capabilities.queryBuffers ? buffer(GL_QUERY_BUFFER_BINDING, GL_QUERY_BUFFER) : settings.absent();
        drawFramebuffer =
                settings.number(GL_DRAW_FRAMEBUFFER_BINDING, name -> gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, name));
        readFramebuffer =
                settings.number(GL_READ_FRAMEBUFFER_BINDING, name -> gl.bindFramebuffer(GL_READ_FRAMEBUFFER, name));
        activeTexture = settings.number(GL_ACTIVE_TEXTURE, gl::activeTexture);
        for (TextureSpec.Shape shape : TextureSpec.Shape.values()) {
            textures.put(
                    shape,
                    Settings.array(
                            TEXTURE_UNITS,
                            unit -> onUnit(unit, shape.binding, name -> gl.bindTexture(shape.target, name))));
        }
        samplers = Settings.array(
                TEXTURE_UNITS, unit -> onUnit(unit, GL_SAMPLER_BINDING, name -> gl.bindSampler(unit, name)));
        blocks = Settings.array(UNIFORM_BLOCKS, this::block);
        images = Settings.array(IMAGE_UNITS, unit -> image(unit, capabilities.es));
        scales = Settings.array(capabilities.compatibility ? SCALES.length : 0, i -> pixelTransfer(SCALES[i]));
        biases = Settings.array(capabilities.compatibility ? BIASES.length : 0, i -> pixelTransfer(BIASES[i]));
        unpack = new Transfers(
                buffer(GL_PIXEL_UNPACK_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER),
                GL_UNPACK_ALIGNMENT,
                IntStream.of(
                        GL_UNPACK_ROW_LENGTH,
                        GL_UNPACK_SKIP_ROWS,
                        GL_UNPACK_SKIP_PIXELS,
                        GL_UNPACK_IMAGE_HEIGHT,
                        GL_UNPACK_SKIP_IMAGES),
                capabilities.es ? IntStream.empty() : IntStream.of(GL_UNPACK_SWAP_BYTES));
        pack = new Transfers(
                buffer(GL_PIXEL_PACK_BUFFER_BINDING, GL_PIXEL_PACK_BUFFER),
                GL_PACK_ALIGNMENT,
                IntStream.of(GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS),
                capabilities.es ? IntStream.empty() : IntStream.of(GL_PACK_SWAP_BYTES));
    }

    Setting texture(TextureSpec.Shape shape, int unit) {
        return Objects.requireNonNull(textures.get(shape))[unit];
    }

    /** Binds a texture where calls that take only a target will find it. */
    void edit(TextureSpec.Shape shape, int name) {
        texture(shape, 0).set(name);
        activeTexture.set(GL_TEXTURE0);
    }

    void unpackTightly() {
        unpack.tighten();
    }

    void packTightly() {
        pack.tighten();
    }

    private Setting pixelTransfer(int name) {
        return settings.of(
                values -> {
                    gl.getFloatv(name, real);
                    values[0] = real[0];
                },
                values -> gl.pixelTransferf(name, (float) values[0]));
    }

    /** A program that the host deleted while using it is gone once another has been used, so none is given back. */
    private void readProgram(double[] values) {
        int name = settings.integer(GL_CURRENT_PROGRAM);
        values[0] = name != 0 && settings.ofProgram(name, GL_DELETE_STATUS) == 0 ? name : 0;
    }

    private Setting buffer(int binding, int target) {
        return settings.number(binding, name -> gl.bindBuffer(target, name));
    }

    private Setting onUnit(int unit, int binding, IntConsumer bind) {
        return settings.of(
                values -> {
                    activeTexture.set(GL_TEXTURE0 + unit);
                    values[0] = settings.integer(binding);
                },
                values -> {
                    activeTexture.set(GL_TEXTURE0 + unit);
                    bind.accept((int) values[0]);
                });
    }

    /** Buffer, offset and size; a size of 0 is the whole buffer. */
    private Setting block(int index) {
        return settings.of(
                values -> {
                    uniformBuffer.save();
                    values[0] = settings.integer(GL_UNIFORM_BUFFER_BINDING, index);
                    values[1] = values[0] == 0 ? 0 : wideInteger(GL_UNIFORM_BUFFER_START, index);
                    values[2] = values[0] == 0 ? 0 : wideInteger(GL_UNIFORM_BUFFER_SIZE, index);
                },
                values -> {
                    // The indexed calls change the general binding too.
                    uniformBuffer.set(values[0]);
                    if (values[2] == 0) {
                        gl.bindBufferBase(GL_UNIFORM_BUFFER, index, (int) values[0]);
                    } else {
                        gl.bindBufferRange(
                                GL_UNIFORM_BUFFER, index, (int) values[0], (long) values[1], (long) values[2]);
                    }
                });
    }

    private long wideInteger(int name, int index) {
        gl.getInteger64Indexed(name, index, wide);
        return wide[0];
    }

    private Setting image(int unit, boolean es) {
        Setting.Transfer whole = settings.eachAt(
                unit,
                GL_IMAGE_BINDING_NAME,
                GL_IMAGE_BINDING_LEVEL,
                GL_IMAGE_BINDING_LAYERED,
                GL_IMAGE_BINDING_LAYER,
                GL_IMAGE_BINDING_ACCESS,
                GL_IMAGE_BINDING_FORMAT);
        double[] empty = {0, 0, 0, 0, GL_READ_ONLY, es ? GL_R32UI : GL_R8};
        return settings.of(
                values -> {
                    // Each question is a round trip to a threaded driver, and the rest means nothing without a texture.
                    if (settings.integer(GL_IMAGE_BINDING_NAME, unit) == 0) {
                        System.arraycopy(empty, 0, values, 0, empty.length);
                    } else {
                        whole.run(values);
                    }
                },
                v -> gl.bindImageTexture(unit, (int) v[0], (int) v[1], v[2] != 0, (int) v[3], (int) v[4], (int) v[5]));
    }

    /** The pixel store of one direction. */
    private final class Transfers {
        private final Setting buffer;
        private final Setting alignment;
        private final Setting[] zeroed;

        Transfers(Setting buffer, int alignment, IntStream common, IntStream desktop) {
            this.buffer = buffer;
            this.alignment = store(alignment);
            zeroed = IntStream.concat(common, desktop).mapToObj(this::store).toArray(Setting[]::new);
        }

        private Setting store(int name) {
            return settings.number(name, value -> gl.pixelStorei(name, value));
        }

        void tighten() {
            buffer.set(0);
            alignment.set(1);
            for (Setting scale : scales) {
                scale.set(1);
            }
            for (Setting bias : biases) {
                bias.set(0);
            }
            for (Setting setting : zeroed) {
                setting.set(0);
            }
        }
    }
}
