package dev.trochoid.water.gl.device;

import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.gl.program.Stage;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.HeadlessContext;
import java.nio.FloatBuffer;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.BufferUtils;

class DeviceTest {
    private static void on(Api api, Consumer<Device> test) {
        try (HeadlessContext context = HeadlessContext.open(api)) {
            try (Device device = Device.open()) {
                device.begin();
                test.accept(device);
                device.end();
            }
            assertEquals(0, context.gl().glGetError());
        }
    }

    private static FloatBuffer floats(float... values) {
        return BufferUtils.createFloatBuffer(values.length).put(values).flip();
    }

    private static float[] firstTexel(Target target, int colour) {
        FloatBuffer texels = BufferUtils.createFloatBuffer(4 * target.width * target.height);
        target.read(colour, texels);
        float[] first = new float[4];
        texels.get(first);
        return first;
    }

    private static Program program(Device device, String vertex, String fragment) {
        String header = device.capabilities().dialect(false).header();
        return device.program("test", Map.of(Stage.VERTEX, header + vertex, Stage.FRAGMENT, header + fragment));
    }

    @ParameterizedTest
    @EnumSource
    void aClosedTextureReadsAsZerosAndItsNameCanBeReused(Api api) {
        on(api, device -> {
            Target target = device.target(device.texture(TextureSpec.flat(Format.RGBA32F, 1, 1)));
            device.use(WaterProgram.COPY);
            device.drawInto(target);
            for (int round = 1; round <= 3; round++) {
                Texture source = device.texture(TextureSpec.flat(Format.RGBA16F, 1, 1));
                source.upload(floats(round, 2, 3, 4));
                device.bind("waterSource", source);
                device.drawFullscreen();
                assertArrayEquals(new float[] {round, 2, 3, 4}, firstTexel(target, 0));
                source.close();
            }
            device.drawFullscreen();
            assertArrayEquals(new float[4], firstTexel(target, 0));
        });
    }

    @ParameterizedTest
    @EnumSource
    void instancesAddUpInTwoLayersAtOnce(Api api) {
        on(api, device -> {
            Texture layers =
                    device.texture(TextureSpec.array(Format.RGBA16F, 2, 2, 3).withMipmaps());
            Target both = device.target(layers.image(0, 2), layers.image(0, 1));
            Mesh mesh = device.mesh(new int[] {2}, new int[] {1});
            mesh.setVertices(floats(-1, -1, 3, -1, -1, 3));
            mesh.setIndices(
                    BufferUtils.createShortBuffer(3).put(new short[] {0, 1, 2}).flip());
            mesh.setInstances(floats(1, 10, 100));
            device.use(program(device, """
                    layout(location = 0) in vec2 corner;
                    layout(location = 1) in float weight;
                    out float value;
                    void main() { value = weight; gl_Position = vec4(corner, 0.0, 1.0); }
                    """, """
                    uniform float scale;
                    in float value;
                    layout(location = 0) out vec4 first;
                    layout(location = 1) out vec4 second;
                    void main() { first = vec4(value); second = vec4(value * scale); }
                    """)).set("scale", 2);
            both.clear(0, 0, 0, 1);
            device.setRaster(Raster.ADDITIVE);
            mesh.draw(0, 3, 3);
            layers.generateMipmaps();

            assertArrayEquals(new float[] {111, 111, 111, 112}, firstTexel(both, 0));
            assertArrayEquals(new float[] {222, 222, 222, 223}, firstTexel(device.target(layers.image(1, 1)), 0));
        });
    }

    @ParameterizedTest
    @EnumSource
    void aComputeShaderWritesAnImage(Api api) {
        on(api, device -> {
            Texture image = device.texture(TextureSpec.array(Format.RGBA32F, 1, 1, 2));
            String source = device.capabilities().dialect(true).header() + """
                    layout(local_size_x = 1) in;
                    layout(binding = 1, rgba32f) writeonly uniform image2DArray result;
                    void main() { imageStore(result, ivec3(gl_WorkGroupID), vec4(gl_WorkGroupID, 7.0)); }
                    """;
            device.use(device.program("test", Map.of(Stage.COMPUTE, source)))
                    .setImage(1, image, 0, Program.Access.WRITE);
            device.dispatch(1, 1, 2);
            assertArrayEquals(new float[] {0, 0, 1, 7}, firstTexel(device.target(image.image(0, 1)), 0));
        });
    }

    @Test
    void mistakesThatGlWouldHideOrCrashOnAreRefused() {
        on(Api.CORE, device -> {
            Texture texture = device.texture(TextureSpec.flat(Format.RGBA32F, 2, 2));
            assertThrows(IllegalArgumentException.class, () -> texture.upload(floats(1, 2, 3, 4)));
            assertThrows(IllegalArgumentException.class, () -> texture.upload(FloatBuffer.allocate(16)));
            assertThrows(IllegalArgumentException.class, () -> device.use(WaterProgram.COPY)
                    .set("misspelt", 1));
            assertThrows(IndexOutOfBoundsException.class, () -> device.mesh(new int[0], new int[0])
                    .draw(0, 3, 1));
            String log = assertThrows(
                            IllegalStateException.class,
                            () -> device.use(program(device, "void main() { lost(); }", "")))
                    .getMessage();
            assertTrue(log.contains("lost"), log);
        });
    }
}
