package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.gl.program.Stage;
import dev.trochoid.water.math.Check;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lwjgl.BufferUtils;

/** A program. It takes its textures and blocks from the device by name; plain uniforms are set here. */
public final class Program extends Resource {
    /** What a compute shader does with an image. */
    public enum Access {
        WRITE(GL_WRITE_ONLY),
        READ_WRITE(GL_READ_WRITE),
        /** Atomic work on the bits of an R32F texture, declared as {@code r32ui}. */
        BITS(GL_READ_WRITE);

        private final int code;

        Access(int code) {
            this.code = code;
        }
    }

    private record Sampled(String name, TextureSpec.Shape shape) {}

    final int name;

    private final String label;
    private final String sources;
    private final List<Integer> shaders = new ArrayList<>();
    private final List<Sampled> textures = new ArrayList<>();
    private final List<String> blocks = new ArrayList<>();
    private final Map<String, Integer> locations = new HashMap<>();
    private boolean linked;

    /** Starts the link, which a driver may finish on another thread. */
    Program(Device device, String label, Map<Stage, String> stages) {
        super(device);
        this.label = label;
        sources = String.join("\n", stages.values());
        name = gl.createProgram();
        stages.forEach((stage, source) -> shaders.add(attach(stage, source)));
        gl.linkProgram(name);
        // They last for as long as they are attached.
        shaders.forEach(gl::deleteShader);
    }

    /** Waits for the link, the first time. */
    Program linked() {
        if (!linked) {
            if (device.settings.ofProgram(name, GL_LINK_STATUS) == 0) {
                throw new IllegalStateException("The driver " + gl.getString(GL_RENDERER) + " refused the program "
                        + label + ":\n"
                        + shaders.stream().map(gl::getShaderInfoLog).collect(Collectors.joining())
                        + gl.getProgramInfoLog(name));
            }
            findInputs();
            linked = true;
        }
        return this;
    }

    private int attach(Stage stage, String source) {
        int shader = gl.createShader(
                switch (stage) {
                    case VERTEX -> GL_VERTEX_SHADER;
                    case FRAGMENT -> GL_FRAGMENT_SHADER;
                    case COMPUTE -> GL_COMPUTE_SHADER;
                });
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(name, shader);
        return shader;
    }

    private void findInputs() {
        device.bindings.program.set(name);
        IntBuffer size = BufferUtils.createIntBuffer(1);
        IntBuffer type = BufferUtils.createIntBuffer(1);
        for (int i = device.settings.ofProgram(name, GL_ACTIVE_UNIFORMS) - 1; i >= 0; i--) {
            String uniform = gl.getActiveUniform(name, i, size, type);
            int sampled = type.get(0) == GL_SAMPLER_2D_SHADOW ? GL_SAMPLER_2D : type.get(0);
            for (TextureSpec.Shape shape : TextureSpec.Shape.values()) {
                if (shape.uniformType == sampled) {
                    gl.uniform1i(gl.getUniformLocation(name, uniform), textures.size());
                    textures.add(new Sampled(uniform, shape));
                    device.inputs.provideFor(shape);
                }
            }
        }
        for (int i = 0; i < device.settings.ofProgram(name, GL_ACTIVE_UNIFORM_BLOCKS); i++) {
            gl.uniformBlockBinding(name, i, i);
            blocks.add(gl.getActiveUniformBlockName(name, i));
        }
    }

    void bindInputs() {
        device.bindings.program.set(name);
        for (int unit = 0; unit < textures.size(); unit++) {
            device.inputs.bindTexture(textures.get(unit).name, textures.get(unit).shape, unit);
        }
        for (int i = 0; i < blocks.size(); i++) {
            device.inputs.bindBlock(blocks.get(i), i);
        }
    }

    void noteReads() {
        for (int unit = 0; unit < textures.size(); unit++) {
            device.hazards.willRead(device.inputs.find(textures.get(unit).name, textures.get(unit).shape));
        }
    }

    /** A uniform that this variant does not read is at -1, which GL ignores. One that no source names is a mistake. */
    private int locate(String uniform) {
        device.bindings.program.set(name);
        Integer location = locations.get(uniform);
        if (location == null) {
            location = gl.getUniformLocation(name, uniform);
            if (location < 0 && !sources.contains(uniform.replaceFirst("\\[.*", ""))) {
                throw new IllegalArgumentException("The program has no uniform " + uniform + ": check the spelling");
            }
            locations.put(uniform, location);
        }
        return location;
    }

    public Program setInt(String uniform, int value) {
        gl.uniform1i(locate(uniform), value);
        return this;
    }

    public Program set(String uniform, double x) {
        gl.uniform1f(locate(uniform), (float) x);
        return this;
    }

    public Program set(String uniform, double x, double y) {
        gl.uniform2f(locate(uniform), (float) x, (float) y);
        return this;
    }

    public Program set(String uniform, double x, double y, double z) {
        gl.uniform3f(locate(uniform), (float) x, (float) y, (float) z);
        return this;
    }

    public Program set(String uniform, double x, double y, double z, double w) {
        gl.uniform4f(locate(uniform), (float) x, (float) y, (float) z, (float) w);
        return this;
    }

    /** Binds all layers of a level to the image declared with {@code layout(binding = unit)}, for one dispatch. */
    public Program setImage(int unit, Texture texture, int level, Access access) {
        Check.range("unit", unit, 0, Bindings.IMAGE_UNITS - 1, "OpenGL ES 3.1 promises no more images");
        device.hazards.willWrite(texture);
        int layered = texture.spec().shape() == TextureSpec.Shape.FLAT ? 0 : 1;
        device.bindings.images[unit].set(
                texture.name(),
                level,
                layered,
                0,
                access.code,
                access == Access.BITS ? GL_R32UI : texture.spec().format().storage);
        return this;
    }

    @Override
    void delete() {
        gl.deleteProgram(name);
    }
}
