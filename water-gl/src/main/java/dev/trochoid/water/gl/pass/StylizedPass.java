package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.material.Blending;
import dev.trochoid.water.gl.material.Stylized;
import dev.trochoid.water.gl.material.WaterTexture;
import dev.trochoid.water.gl.program.SceneBlock;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.uniform.StylizedBlock;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Binds what {@code stylized.frag} reads. Its textures are made when a stylised water is first drawn. */
final class StylizedPass implements Pass {
    private static final Map<Blending, Raster> WRITING = rasters(Raster.Depth.TEST_AND_WRITE);
    private static final Map<Blending, Raster> TESTING = rasters(Raster.Depth.TEST);

    private final StylizedBlock block = new StylizedBlock();
    private final SceneBlock scene;
    private @Nullable Textures textures;

    StylizedPass(SceneBlock scene) {
        this.scene = scene;
    }

    /** The generated textures, and a stand-in for each of the host's. */
    private record Textures(
            Texture normals, Texture net, Texture first, Texture second, Texture tint, Texture caustics) {
        Textures(Device device) {
            this(
                    LightPass.pattern(device, WaterTexture.STYLIZED_NORMALS),
                    LightPass.pattern(device, WaterTexture.STYLIZED_NET),
                    device.hostTextureWithMipmaps(Sampler.LINEAR_REPEAT),
                    device.hostTextureWithMipmaps(Sampler.LINEAR_REPEAT),
                    device.hostTextureWithMipmaps(Sampler.LINEAR_REPEAT),
                    device.hostTextureWithMipmaps(Sampler.LINEAR_REPEAT));
        }
    }

    private static Map<Blending, Raster> rasters(Raster.Depth depth) {
        return Map.of(
                Blending.OPAQUE, new Raster(depth, Raster.Blend.NONE, Raster.Cull.NONE),
                Blending.ALPHA, new Raster(depth, Raster.Blend.PREMULTIPLIED, Raster.Cull.NONE),
                Blending.ADDITIVE, new Raster(depth, Raster.Blend.ADD, Raster.Cull.NONE));
    }

    /** How a body is drawn; {@code solid} is for water that hides what is behind it. */
    static Raster raster(Body body, Raster solid) {
        Stylized style = body.material().style();
        if (style == null || (style.blending() == Blending.OPAQUE && style.writesDepth())) {
            return solid;
        }
        return Objects.requireNonNull((style.writesDepth() ? WRITING : TESTING).get(style.blending()));
    }

    @Override
    public void draw(Frame frame, Body body) {
        Stylized style = body.material().style();
        if (style == null) {
            return;
        }
        Device device = frame.device();
        if (textures == null) {
            textures = new Textures(device);
        }
        bind(device, "waterStyleFirstNormals", style.firstNormalMap().texture(), textures.first, textures.normals);
        bind(device, "waterStyleSecondNormals", style.secondNormalMap().texture(), textures.second, textures.normals);
        bind(device, "waterStyleTint", style.tintTexture(), textures.tint, textures.net);
        bind(device, "waterStyleCausticNet", style.caustics().texture(), textures.caustics, textures.net);
        device.bind("waterStyleLace", textures.net);
        block.set(style, body.ownSurface(), frame.camera());
        if (style.copiesDepth() || frame.view().sceneDepthTexture() != 0) {
            frame.scene().bindDepth();
            frame.features().add(Switch.STYLE_DEPTH);
            block.setViewport(frame.camera(), device.host().x(), device.host().y());
        }
        if (!frame.view().scene().dryVolumes().isEmpty()
                && scene.set(frame.view(), device.host().x(), device.host().y()).hasDryVolumes()) {
            device.bind(scene);
            frame.features().add(Switch.DRY_VOLUMES);
        }
        // Software rasterisers run both sides of a branch, so what is switched off is compiled out.
        if (style.caustics().strength() > 0) {
            frame.features().add(Switch.STYLE_CAUSTICS);
        }
        if (style.blending() != Blending.OPAQUE) {
            frame.features().add(Switch.STYLE_BLENDED);
        }
        if (style.tintTexture() != 0) {
            frame.features().add(Switch.STYLE_TINT);
        }
        device.bind(block);
    }

    private static void bind(Device device, String sampler, int hostsName, Texture standIn, Texture generated) {
        device.bind(sampler, hostsName == 0 ? generated : device.point(standIn, sampler, hostsName));
    }
}
