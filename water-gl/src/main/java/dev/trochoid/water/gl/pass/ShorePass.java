package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.model.Buffers;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.uniform.ShoreBlock;
import dev.trochoid.water.wave.ShoreField;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Binds a water's seabed and surf, if it has any, for every later pass that sums its waves. */
final class ShorePass implements Pass {
    private final ShoreBlock block = new ShoreBlock();

    /** One water's shore field on the GPU. */
    private static final class Uploaded extends TextureSlot {
        private @Nullable ShoreField field;

        Uploaded(Device device) {
            super(device);
        }

        Texture holding(ShoreField wanted) {
            if (isEmpty() || !wanted.equals(field)) {
                int bytes = Float.BYTES * ShoreField.TEXEL * wanted.columns() * wanted.rows();
                ByteBuffer texels = Buffers.ofBytes(bytes);
                wanted.writeTexels(texels.asFloatBuffer());
                replace(
                        TextureSpec.flat(Format.RGBA32F, wanted.columns(), wanted.rows())
                                .withSampler(Sampler.NEAREST),
                        texels);
                field = wanted;
            }
            return texture();
        }
    }

    @Override
    public void draw(Frame frame, Body body) {
        ShoreField shore = body.waves().shore();
        if (shore != null) {
            frame.device()
                    .bind(
                            "waterShoreField",
                            body.state(Uploaded.class, Uploaded::new).holding(shore));
            frame.device().bind(block.set(body.surface(), frame.camera()));
            frame.features().add(Switch.SEABED);
        }
    }
}
