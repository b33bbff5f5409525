package dev.trochoid.water.gl.device;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.Meters;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.host.Host;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.pass.Body;
import dev.trochoid.water.gl.pass.Frame;
import dev.trochoid.water.gl.pass.Pass;
import dev.trochoid.water.gl.pass.Passes;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.TargetFormat;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FrameCostTest {

    private static final Pass SCENE_READER = new Pass() {
        @Override
        public void prepare(Frame frame) {
            frame.scene().bind();
        }
    };

    @ParameterizedTest
    @EnumSource(names = {"CORE", "ES"})
    void framesAllocateNothingAndTheirPassesAreTimed(Api api) {
        try (Host host = new Host(api);
                OffscreenTarget target = new OffscreenTarget(host.context, 32, 18, TargetFormat.DISPLAY);
                WaterRenderer renderer = WaterRenderer.create()) {
            WaterSurface surface = Host.surface(Host.OCEAN);
            WaterHandle water = renderer.add(surface, WaterMaterial.ocean());
            WaterMaterial[] materials = {WaterMaterial.ocean(), WaterMaterial.muddy()};
            WaterView view = host.view();
            Matrix4f moving = new Matrix4f(Host.VIEW);
            assertEquals(Map.of(), renderer.gpuMilliseconds());
            renderer.setTiming(true);
            target.clear(0, 0, 0, 1);

            long[] allocated = new long[16];
            for (int frame = 0; frame < allocated.length; frame++) {
                long before = Meters.allocatedBytes();
                surface.update(Host.SECONDS + frame / 60.0);
                water.setMaterial(materials[frame % 2]);
                view.setCamera(moving.translate(0.3f, 0, 0).rotateY(0.01f), Host.PROJECTION);
                renderer.renderSky(view);
                renderer.render(view);
                allocated[frame] = Meters.allocatedBytes() - before;
                host.gl.glFinish();
            }
            // The JVM itself allocates on this thread now and then, when it hands a method to the compiler.
            assertTrue(Arrays.stream(allocated).filter(bytes -> bytes == 0).count() >= 10, Arrays.toString(allocated));
            assertTrue(
                    renderer.gpuMilliseconds().get("surface") > 0,
                    renderer.gpuMilliseconds().toString());
        }
    }

    @Test
    void aSteadyFrameNeitherWaitsNorMakesObjectsAndCopiesOnlyOnDemand() {
        List<String> calls = new ArrayList<>();
        try (Host host = new Host(Api.CORE);
                OffscreenTarget target = new OffscreenTarget(host.context, 32, 18, TargetFormat.DISPLAY);
                Device device = new Device(recording(Device.binding(), calls))) {
            WaterSurface surface = Host.surface(Host.OCEAN);
            target.clear(0, 0, 0, 1);
            device.allowCompute(true);
            device.begin();
            Passes passes = new Passes(device);
            Frame frame = new Frame(device);
            GpuTimer timer = device.timer();
            device.end();
            List<Body> bodies = List.of(new Body(device, surface, WaterMaterial.stylized()));
            for (int i = 0; i < 5; i++) {
                glClear(GL_DEPTH_BUFFER_BIT);
                glFinish();
                if (i == 1) {
                    assertFalse(calls.contains("blitFramebuffer"), "stylised water reads no scene");
                    bodies.get(0).setMaterial(WaterMaterial.ocean());
                    passes.add("first reader", SCENE_READER);
                    passes.add("second reader", SCENE_READER);
                }
                calls.clear();
                surface.update(Host.SECONDS + i / 60.0);
                device.begin();
                assertTrue(frame.start(host.view(), Quality.MEDIUM, timer));
                passes.render(frame, bodies);
                frame.finish();
                device.end();
            }
            assertEquals(2, calls.stream().filter("blitFramebuffer"::equals).count(), "colour and depth, once each");
            assertTrue(calls.contains("beginConditionalRender"), "the scene is empty, so the GPU may skip its work");
            String slow = "readPixels|waitForQuery|(create|delete|compile|link|texImage|texStorage|gen(?!erate)).*";
            assertEquals(
                    List.of(), calls.stream().filter(name -> name.matches(slow)).toList());
        }
    }

    /** Lists each call by name. Asking for a query's result without having seen it ready is "waitForQuery". */
    private static Gl recording(Gl real, List<String> calls) {
        int[] ready = new int[1];
        return (Gl)
                Proxy.newProxyInstance(Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (self, method, args) -> {
                    calls.add(method.getName());
                    Object result = method.invoke(real, args);
                    if (method.getName().equals("getQueryObjectui64v")) {
                        if (args[1].equals(GL_QUERY_RESULT_AVAILABLE)) {
                            ready[0] = ((long[]) args[2])[0] != 0 ? (int) args[0] : 0;
                        } else if (!args[0].equals(ready[0])) {
                            calls.add("waitForQuery");
                        }
                    }
                    return result;
                });
    }
}
