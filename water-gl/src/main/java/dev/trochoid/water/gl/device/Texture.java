package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.math.Check;
import java.nio.Buffer;

/** A texture of the device's own, or the name of one of the host's. */
public final class Texture extends Resource {
    /** One level of one layer or cube face. */
    public record Image(Texture texture, int level, int layer) {
        int width() {
            return Math.max(1, texture.spec.width() >> level);
        }

        int height() {
            return Math.max(1, texture.spec.height() >> level);
        }
    }

    private final TextureSpec spec;
    private final boolean owned;
    private int name;

    /** One of the host's, to be named by {@link #pointAt}. */
    Texture(Device device, TextureSpec.Shape shape, Sampler sampler) {
        this(device, shape, sampler, false);
    }

    Texture(Device device, TextureSpec.Shape shape, Sampler sampler, boolean mipmaps) {
        super(device);
        spec = new TextureSpec(shape, Format.RGBA8, 0, 0, 0, mipmaps ? 2 : 1, sampler);
        owned = false;
    }

    Texture(Device device, TextureSpec spec) {
        super(device);
        int limit = device.capabilities().maxTextureSize;
        Check.range("a texture's width", spec.width(), 1, limit, "draw into a smaller viewport");
        Check.range("a texture's height", spec.height(), 1, limit, "draw into a smaller viewport");
        boolean filterable = !spec.format().isDepth()
                && (!spec.format().isFloat32() || device.capabilities().filtersFloat32());
        this.spec = filterable ? spec : spec.withSampler(spec.sampler().unfiltered());
        owned = true;
        name = gl.genTextures();
        device.bindings.edit(spec.shape(), name);
        // Desktop 3.3 has no immutable storage, and ES needs it for images.
        if (!device.capabilities().es) {
            allocateLevels();
        } else if (spec.shape().isStack()) {
            gl.texStorage3D(
                    spec.shape().target,
                    spec.levels(),
                    spec.format().storage,
                    spec.width(),
                    spec.height(),
                    spec.layers());
        } else {
            gl.texStorage2D(spec.shape().target, spec.levels(), spec.format().storage, spec.width(), spec.height());
        }
        // Image units judge completeness by the texture's own filters, not by a sampler's.
        gl.texParameteri(spec.shape().target, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
        gl.texParameteri(spec.shape().target, GL_TEXTURE_MAG_FILTER, filterable ? GL_LINEAR : GL_NEAREST);
    }

    private void allocateLevels() {
        TextureSpec.Shape shape = spec.shape();
        Format f = spec.format();
        device.bindings.unpackTightly();
        gl.texParameteri(shape.target, GL_TEXTURE_MAX_LEVEL, spec.levels() - 1);
        for (int level = 0; level < spec.levels(); level++) {
            int width = image(level, 0).width();
            int height = image(level, 0).height();
            if (shape.isStack()) {
                int depth = shape == TextureSpec.Shape.VOLUME ? Math.max(1, spec.layers() >> level) : spec.layers();
                gl.texImage3D(shape.target, level, f.storage, width, height, depth, f.channels, f.type);
            } else {
                for (int face = 0; face < spec.layers(); face++) {
                    gl.texImage2D(shape.face(face), level, f.storage, width, height, f.channels, f.type);
                }
            }
        }
    }

    public TextureSpec spec() {
        return spec;
    }

    int name() {
        return name;
    }

    /** Takes a name of the host's, which is refused as {@code what} if it is no texture of this shape. */
    Texture pointAt(String what, int hostsName) {
        if (!gl.isTexture(hostsName)) {
            throw new IllegalArgumentException(
                    "The " + what + " is " + hostsName + " but must be a texture of the current"
                            + " context: give the name from glGenTextures, once the texture has been filled");
        }
        if (hostsName != name) {
            // Before 4.5, the one way to learn a texture's shape is to try to bind it.
            device.bindings.edit(spec.shape(), hostsName);
            if (device.settings.integer(spec.shape().binding) != hostsName) {
                gl.getError();
                String target = spec.shape() == TextureSpec.Shape.CUBE ? "GL_TEXTURE_CUBE_MAP" : "GL_TEXTURE_2D";
                throw new IllegalArgumentException("The " + what + " is texture " + hostsName
                        + ", which is of another kind but must be a " + target + ": resolve or copy it into one");
            }
        }
        name = hostsName;
        return this;
    }

    /** A part to draw into. */
    public Image image(int level, int layer) {
        return new Image(this, level, layer);
    }

    /** Fills level 0 of every layer from a direct buffer's position on, which does not move. */
    public void upload(Buffer texels) {
        long layerBytes = (long) spec.width() * spec.height() * spec.format().uploadBytes;
        long address = Memory.address(texels, layerBytes * spec.layers());
        for (int layer = 0; layer < spec.layers(); layer++) {
            upload(layer, 0, 0, spec.width(), spec.height(), address + layer * layerBytes);
        }
    }

    /** Fills a rectangle of level 0 from a direct buffer's position on, which does not move. */
    public void upload(int layer, int x, int y, int width, int height, Buffer texels) {
        upload(layer, x, y, width, height, Memory.address(texels, (long) width * height * spec.format().uploadBytes));
    }

    private void upload(int layer, int x, int y, int width, int height, long address) {
        Format f = spec.format();
        device.hazards.settle(this);
        device.bindings.unpackTightly();
        device.bindings.edit(spec.shape(), name);
        if (spec.shape().isStack()) {
            gl.texSubImage3D(spec.shape().target, x, y, layer, width, height, f.channels, f.type, address);
        } else {
            gl.texSubImage2D(spec.shape().face(layer), x, y, width, height, f.channels, f.type, address);
        }
    }

    /** Averages level 0 into the others. ES cannot for 32-bit floats. */
    public void generateMipmaps() {
        device.hazards.settle(this);
        device.bindings.edit(spec.shape(), name);
        gl.generateMipmap(spec.shape().target);
    }

    @Override
    void delete() {
        if (owned) {
            gl.deleteTextures(name);
        }
    }
}
