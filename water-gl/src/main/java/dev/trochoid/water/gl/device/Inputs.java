package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.gl.uniform.UniformBlock;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The textures and uniform blocks on offer to programs, by their names in GLSL. */
final class Inputs extends Resource {
    private final Map<String, Texture> textures = new HashMap<>();
    private final Map<String, Block> blocks = new HashMap<>();
    private final Map<Sampler, Integer> flatSamplers = new EnumMap<>(Sampler.class);
    private final Map<Sampler, Integer> mipSamplers = new EnumMap<>(Sampler.class);
    private final Map<TextureSpec.Shape, Texture> blanks = new EnumMap<>(TextureSpec.Shape.class);

    /** A uniform buffer and a copy of what it holds. */
    private record Block(int buffer, ByteBuffer held) {}

    Inputs(Device device) {
        super(device);
    }

    void offer(String name, Texture texture) {
        textures.put(name, texture);
    }

    void offer(UniformBlock values) {
        ByteBuffer bytes = values.bytes();
        Block block = blocks.get(values.layout().name());
        if (block == null) {
            block = new Block(gl.genBuffers(), ByteBuffer.allocate(bytes.remaining()));
            blocks.put(values.layout().name(), block);
        } else if (block.held.equals(bytes)) {
            return;
        }
        block.held.put(0, bytes, 0, bytes.remaining());
        device.bindings.uniformBuffer.set(block.buffer);
        // New storage, so that the call need not wait for draws that read the old.
        gl.bufferData(GL_UNIFORM_BUFFER, bytes.remaining(), Memory.address(bytes, 0), GL_STREAM_DRAW);
    }

    void bindBlock(String name, int index) {
        Block block = blocks.get(name);
        if (block == null) {
            throw new IllegalStateException("A program reads the block " + name + ": bind one before drawing");
        }
        device.bindings.blocks[index].set(block.buffer);
    }

    /** Makes the stand-in for a missing texture now: that takes unit 0, which a draw may have filled already. */
    void provideFor(TextureSpec.Shape shape) {
        if (!blanks.containsKey(shape)) {
            int layers = shape == TextureSpec.Shape.CUBE ? 6 : 1;
            Texture blank = device.texture(new TextureSpec(shape, Format.RGBA8, 1, 1, layers, 1, Sampler.NEAREST));
            blank.upload(ByteBuffer.allocateDirect(4 * layers));
            blanks.put(shape, blank);
        }
    }

    Texture find(String name, TextureSpec.Shape shape) {
        Texture texture = textures.get(name);
        return texture == null || texture.isClosed() ? Objects.requireNonNull(blanks.get(shape)) : texture;
    }

    void bindTexture(String name, TextureSpec.Shape shape, int unit) {
        Texture texture = find(name, shape);
        TextureSpec spec = texture.spec();
        if (spec.shape() != shape) {
            throw new IllegalStateException(name + " is " + shape + " in GLSL but the texture is " + spec.shape());
        }
        Map<Sampler, Integer> samplers = spec.levels() > 1 ? mipSamplers : flatSamplers;
        Integer sampler = samplers.get(spec.sampler());
        if (sampler == null) {
            sampler = spec.sampler().create(gl, device.capabilities(), spec.levels() > 1);
            samplers.put(spec.sampler(), sampler);
        }
        device.bindings.texture(shape, unit).set(texture.name());
        device.bindings.samplers[unit].set(sampler);
    }

    @Override
    void delete() {
        blocks.values().forEach(block -> gl.deleteBuffers(block.buffer));
        flatSamplers.values().forEach(gl::deleteSamplers);
        mipSamplers.values().forEach(gl::deleteSamplers);
    }
}
