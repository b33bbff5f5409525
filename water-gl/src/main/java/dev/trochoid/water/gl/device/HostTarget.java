package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

import org.jspecify.annotations.Nullable;

/** The framebuffer and viewport that the host had bound when the device began. */
public final class HostTarget {
    private final Device device;
    private final Gl gl;
    private final Settings settings;
    private final Setting onlyFirstBuffer;
    private final Setting readBuffer;
    private final int[] drawBuffers;
    private final int[] firstBuffer = new int[1];
    private final int[] answer = new int[1];

    private int framebuffer;
    private int samples;
    private boolean floats;
    private boolean srgb;
    private @Nullable Format colour;
    private @Nullable Format depth;

    HostTarget(Device device, Settings settings) {
        this.device = device;
        this.settings = settings;
        gl = device.gl;
        drawBuffers = new int[device.capabilities().maxDrawBuffers];
        onlyFirstBuffer = settings.of(values -> values[0] = 0, values -> {
            device.bindings.drawFramebuffer.setAsHost();
            gl.drawBuffers(values[0] != 0 ? firstBuffer : drawBuffers);
        });
        readBuffer = settings.of(
                values -> {
                    device.bindings.readFramebuffer.set(framebuffer);
                    values[0] = settings.integer(GL_READ_BUFFER);
                },
                values -> {
                    device.bindings.readFramebuffer.set(framebuffer);
                    gl.readBuffer((int) values[0]);
                });
    }

    /** Looks at the target anew, and returns whether it has any pixel to draw. */
    public boolean inspect() {
        framebuffer = (int) device.bindings.drawFramebuffer.host(0);
        device.bindings.drawFramebuffer.setAsHost();
        if (x() + width() <= 0
                || y() + height() <= 0
                || width() <= 0
                || height() <= 0
                || gl.checkFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            return false;
        }
        samples = settings.integer(GL_SAMPLES);
        firstBuffer[0] = settings.integer(GL_DRAW_BUFFER0);
        inspectColour();
        depth = inspectDepth();
        boolean more = false;
        for (int i = 0; framebuffer != 0 && i < drawBuffers.length; i++) {
            drawBuffers[i] = settings.integer(GL_DRAW_BUFFER0 + i);
            more |= i > 0 && drawBuffers[i] != GL_NONE;
        }
        // A draw buffer that the shader does not write would be filled with undefined values.
        onlyFirstBuffer.set(more);
        return true;
    }

    private void inspectColour() {
        int buffer = colourAttachment();
        if (buffer == GL_NONE || ask(buffer, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_NONE) {
            colour = null;
            floats = false;
            srgb = false;
            return;
        }
        floats = ask(buffer, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
        srgb = ask(buffer, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
        boolean alpha = ask(buffer, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) > 0;
        colour = switch (ask(buffer, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE)) {
            case 32 -> Format.RGBA32F;
            case 16 -> !floats ? Format.RGBA16 : alpha ? Format.RGBA16F : Format.RGB16F;
            case 11 -> Format.R11G11B10F;
            case 10 -> Format.RGB10_A2;
            case 5 -> device.capabilities().es ? Format.RGB565 : Format.RGB8;
            default -> takesLinearLight() ? Format.SRGB8_ALPHA8 : alpha ? Format.RGBA8 : Format.RGB8;
        };
    }

    /** The name under which the first draw buffer can be asked about. */
    private int colourAttachment() {
        if (framebuffer != 0 || device.capabilities().es) {
            return firstBuffer[0];
        }
        return switch (firstBuffer[0]) {
            case GL_BACK ->
                ask(GL_BACK_LEFT, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE ? GL_BACK_LEFT : GL_FRONT_LEFT;
            case GL_FRONT, GL_LEFT, GL_FRONT_AND_BACK -> GL_FRONT_LEFT;
            case GL_RIGHT -> GL_FRONT_RIGHT;
            default -> firstBuffer[0];
        };
    }

    private @Nullable Format inspectDepth() {
        int buffer = framebuffer == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
        if (ask(buffer, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_NONE) {
            return null;
        }
        // A packed format may be attached for its depth alone; a window's stencil is a buffer apart.
        boolean stencil = framebuffer == 0
                ? ask(GL_STENCIL, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE
                        && ask(GL_STENCIL, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0
                : ask(buffer, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0;
        if (ask(buffer, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT) {
            return stencil ? Format.DEPTH32F_STENCIL8 : Format.DEPTH32F;
        }
        return switch (ask(buffer, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE)) {
            case 0 -> null;
            case 16 -> Format.DEPTH16;
            case 32 -> Format.DEPTH32;
            default -> stencil ? Format.DEPTH24_STENCIL8 : Format.DEPTH24;
        };
    }

    private int ask(int attachment, int name) {
        gl.getFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, name, answer);
        return answer[0];
    }

    /** Whether the host's texture is the one that is being drawn into, and so cannot be read. */
    boolean drawsInto(int texture, boolean asDepth) {
        int attachment = asDepth ? GL_DEPTH_ATTACHMENT : firstBuffer[0];
        device.bindings.drawFramebuffer.setAsHost();
        return framebuffer != 0
                && attachment != GL_NONE
                && ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_TEXTURE
                && ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) == texture;
    }

    /** Copies the viewport to the same place in a target of the same format. */
    void copyTo(Target dest, int mask) {
        int source = firstBuffer[0] == GL_FRONT_AND_BACK ? GL_FRONT : firstBuffer[0];
        device.hazards.settle();
        if (mask == GL_COLOR_BUFFER_BIT) {
            readBuffer.set(source);
        }
        device.bindings.readFramebuffer.set(framebuffer);
        device.bindings.drawFramebuffer.set(dest.name);
        device.pipeline.srgb.setAsHost();
        int left = Math.max(0, x());
        int bottom = Math.max(0, y());
        gl.blitFramebuffer(left, bottom, dest.width, dest.height, left, bottom, dest.width, dest.height, mask);
    }

    /** Whether the target has a depth buffer. */
    public boolean hasDepth() {
        return depth != null;
    }

    /** The size of the depth buffer in bits; 24 if there is none. */
    public int depthBits() {
        if (depth == Format.DEPTH16) {
            return 16;
        }
        return depth == null || depth == Format.DEPTH24 || depth == Format.DEPTH24_STENCIL8 ? 24 : 32;
    }

    @Nullable
    Format colourFormat() {
        return colour;
    }

    @Nullable
    Format depthFormat() {
        return depth;
    }

    /** The viewport's left edge in pixels. */
    public int x() {
        return viewport(0);
    }

    /** The viewport's bottom edge in pixels. */
    public int y() {
        return viewport(1);
    }

    public int width() {
        return viewport(2);
    }

    public int height() {
        return viewport(3);
    }

    private int viewport(int index) {
        return (int) Math.round(device.pipeline.viewport.host(index));
    }

    /** Samples a pixel; 0 without multisampling. */
    public int samples() {
        return samples;
    }

    /** Whether the target takes linear light: it holds floats, or GL encodes what is written to it. */
    public boolean takesLinearLight() {
        return floats || (srgb && device.pipeline.srgb.host(0) != 0);
    }

    /** Whether it keeps more of a colour than half floats do. */
    public boolean isFinerThanHalfFloats() {
        Format format = colourFormat();
        return format == null || format.isFloat32() || format == Format.RGBA16;
    }

    /** Whether clip control maps device depths from 0 to 1. */
    public boolean isZeroToOne() {
        return device.pipeline.clipControl.host(1) == GL_ZERO_TO_ONE;
    }

    /** Whether clip control puts the origin at the top. */
    public boolean isUpperLeft() {
        return device.pipeline.clipControl.host(0) == GL_UPPER_LEFT;
    }

    /** The first value of {@code glDepthRange}. */
    public double rangeNear() {
        return device.pipeline.depthRange.host(0);
    }

    /** The second value of {@code glDepthRange}. */
    public double rangeFar() {
        return device.pipeline.depthRange.host(1);
    }
}
