package dev.trochoid.water.gl;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Program;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.pass.Body;
import dev.trochoid.water.gl.pass.Frame;
import dev.trochoid.water.gl.pass.Pass;
import dev.trochoid.water.gl.program.Stage;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.shader.Dialect;
import java.nio.FloatBuffer;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.lwjgl.BufferUtils;

/** A pass that reads the host's scene at one pixel as a refraction would, and counts the simulations. */
public final class SceneProbe implements Pass {
    private static final String FRAGMENT = """
            uniform sampler2D waterSceneColour;
            uniform sampler2D waterSceneDepth;
            uniform vec2 pixel;
            out vec4 result;
            vec4 at(sampler2D scene) { return texelFetch(scene, min(ivec2(pixel), textureSize(scene, 0) - 1), 0); }
            void main() { result = vec4(at(waterSceneColour).rgb, at(waterSceneDepth).r); }
            """;

    /** What the scene held at the pixel when the last render began. */
    public final Vector3f colour = new Vector3f();

    /** The world position that the stored depth stands for. */
    public final Vector3f position = new Vector3f();

    public float storedDepth;
    public int simulations;

    private double across = 0.5;
    private double up = 0.2;
    private Program program;
    private Target target;

    private SceneProbe() {}

    public static SceneProbe addTo(WaterRenderer renderer) {
        SceneProbe probe = new SceneProbe();
        renderer.passes().add("probe", probe);
        return probe;
    }

    /** Chooses the pixel, in shares of the viewport. */
    public void aim(double shareAcross, double shareUp) {
        across = shareAcross;
        up = shareUp;
    }

    @Override
    public void simulate(Frame frame, Body body) {
        simulations++;
    }

    @Override
    public void prepare(Frame frame) {
        Device device = frame.device();
        if (program == null) {
            Dialect dialect = device.capabilities().dialect(false);
            String vertex = dialect.header() + WaterProgram.COPY.source(Stage.VERTEX, frame.features());
            program =
                    device.program("probe", Map.of(Stage.VERTEX, vertex, Stage.FRAGMENT, dialect.header() + FRAGMENT));
            target = device.target(device.texture(TextureSpec.flat(Format.RGBA32F, 1, 1)));
        }
        frame.scene().bind();
        int width = frame.camera().width();
        int height = frame.camera().height();
        float x = (int) (across * width) + 0.5f;
        float y = (int) (up * height) + 0.5f;
        device.use(program).set("pixel", device.host().x() + x, device.host().y() + y);
        device.drawInto(target);
        device.drawFullscreen();
        FloatBuffer texel = BufferUtils.createFloatBuffer(4);
        target.read(0, texel);

        colour.set(texel);
        storedDepth = texel.get(3);
        Vector4f relative = new Vector4f(x / width, y / height, storedDepth, 1)
                .mul(frame.camera().windowToRelative());
        position.set(relative.x, relative.y, relative.z).div(relative.w);
        position.add((float) frame.camera().x(), (float) frame.camera().y(), (float)
                frame.camera().z());
    }
}
