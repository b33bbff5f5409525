package dev.trochoid.water.gl.pass;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.model.Buffers;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.uniform.FlowBlock;
import dev.trochoid.water.place.FlowMap;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** Binds the current of a water that flows. */
final class FlowPass implements Pass {
    private final FlowBlock block = new FlowBlock();

    @Override
    public void draw(Frame frame, Body body) {
        Water water = body.surface().water();
        if (!water.flows()) {
            return;
        }
        frame.features().add(Switch.FLOW);
        frame.device().bind(block.set(body.surface(), frame.camera()));
        if (water.current() instanceof FlowMap map) {
            frame.device()
                    .bind(
                            "waterFlowMap",
                            body.state(LoadedMap.class, LoadedMap::new).holding(map));
        }
    }

    private static final class LoadedMap extends TextureSlot {
        private @Nullable FlowMap held;

        LoadedMap(Device device) {
            super(device);
        }

        @SuppressWarnings("ReferenceEquality") // Comparing two maps takes as long as loading one.
        Texture holding(FlowMap map) {
            if (isEmpty() || map != held) {
                FloatBuffer velocities = map.velocities();
                replace(
                        TextureSpec.flat(Format.RG16F, map.columns(), map.rows()),
                        Buffers.ofFloats(velocities.remaining()).put(velocities).flip());
                held = map;
            }
            return texture();
        }
    }
}
