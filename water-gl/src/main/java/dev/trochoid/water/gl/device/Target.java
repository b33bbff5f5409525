package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.math.Check;
import java.nio.Buffer;

/** Images of one size to draw into: up to four of colour, for outputs 0 to 3 in order, and one of depth. */
public final class Target extends Resource {
    final int name;
    final int width;
    final int height;
    final int colours;

    private final Format[] formats = new Format[Pipeline.DRAW_BUFFERS];
    private final float[] clearValue = new float[4];

    Target(Device device, Texture.Image... images) {
        super(device);
        width = images[0].width();
        height = images[0].height();
        name = gl.genFramebuffers();
        device.bindings.drawFramebuffer.set(name);
        int count = 0;
        for (Texture.Image image : images) {
            Format format = image.texture().spec().format();
            if (format.isDepth()) {
                attach(format.channels == GL_DEPTH_STENCIL ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT, image);
            } else {
                formats[count] = format;
                attach(GL_COLOR_ATTACHMENT0 + count++, image);
            }
        }
        colours = count;
        int[] buffers = new int[Math.max(1, colours)];
        for (int i = 0; i < colours; i++) {
            buffers[i] = GL_COLOR_ATTACHMENT0 + i;
        }
        gl.drawBuffers(buffers);
        if (colours == 0) {
            device.bindings.readFramebuffer.set(name);
            gl.readBuffer(GL_NONE);
        }
        int status = gl.checkFramebufferStatus(GL_DRAW_FRAMEBUFFER);
        if (status != GL_FRAMEBUFFER_COMPLETE) {
            close();
            throw new IllegalStateException("The driver cannot draw into "
                    + images[0].texture().spec() + ": status 0x" + Integer.toHexString(status));
        }
    }

    private void attach(int attachment, Texture.Image image) {
        TextureSpec.Shape shape = image.texture().spec().shape();
        int texture = image.texture().name();
        if (shape.isStack()) {
            gl.framebufferTextureLayer(GL_DRAW_FRAMEBUFFER, attachment, texture, image.level(), image.layer());
        } else {
            gl.framebufferTexture2D(GL_DRAW_FRAMEBUFFER, attachment, shape.face(image.layer()), texture, image.level());
        }
    }

    /** Attaches a flat texture of the same size as the first colour image. */
    public void replaceColour(Texture texture) {
        device.bindings.drawFramebuffer.set(name);
        gl.framebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
    }

    /** Fills every colour image with one value, and leaves the device drawing into this target. */
    public void clear(float red, float green, float blue, float alpha) {
        device.drawInto(this);
        device.prepareRaster();
        clearValue[0] = red;
        clearValue[1] = green;
        clearValue[2] = blue;
        clearValue[3] = alpha;
        for (int i = 0; i < colours; i++) {
            gl.clearBufferfv(GL_COLOR, i, clearValue);
        }
    }

    /** Fills the depth image, and leaves the device drawing into this target. */
    public void clearDepth(float stored) {
        device.drawInto(this);
        device.setRaster(Raster.OPAQUE);
        device.prepareRaster();
        clearValue[0] = stored;
        gl.clearBufferfv(GL_DEPTH, 0, clearValue);
    }

    /** Reads a colour image into a direct buffer as RGBA: floats or bytes, as it is uploaded. Waits for the GPU. */
    public void read(int colour, Buffer dest) {
        Check.range("colour", colour, 0, colours - 1, "count the colour images from 0");
        boolean floats = formats[colour].type == GL_FLOAT;
        long address = Memory.address(dest, 4L * width * height * (floats ? Float.BYTES : 1));
        device.hazards.settle();
        device.bindings.packTightly();
        device.bindings.readFramebuffer.set(name);
        gl.readBuffer(GL_COLOR_ATTACHMENT0 + colour);
        gl.readPixels(0, 0, width, height, GL_RGBA, floats ? GL_FLOAT : GL_UNSIGNED_BYTE, address);
    }

    @Override
    void delete() {
        gl.deleteFramebuffers(name);
    }
}
